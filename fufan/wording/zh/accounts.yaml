add: 添加账号
role: 角色
stores: 门店
staff: 员工
manager: 店长
owner: 老板
staff_may: 订单、订座、工单和对话
manager_may: 还可退款、取消已付款订单、编辑、看数据
owner_may: 所有门店的全部权限
change_password: 修改密码
current_password: 当前密码
new_password: 新密码
keep_password: 不填则不修改。修改后，该账号在所有设备上都要重新登录。
password_changed: 密码已修改，其他设备需要重新登录。
sure_remove: 确定删除账号 {username} 吗？
removed: 已删除账号 {username}。
