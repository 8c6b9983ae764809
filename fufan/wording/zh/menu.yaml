search: 搜索菜品
every_category: 全部分类
none_found: 没有符合条件的菜品。
dish_count: 共 {count} 道菜
read_only: 菜品由所有门店共用，需要管理全部门店的账号才能修改。你可以设置本店价格与供应。
tick_page: 全选本页
operation: 批量操作
value: 填写内容
all_found: 所有页共 {count} 道菜
apply_to_ticked: 应用到所选菜品
bulk_confirm: 确定应用到所有选中的菜品？
bulk_price: 设置价格
bulk_raise: 按百分比涨价
bulk_lower: 按百分比降价
bulk_category: 移到分类
bulk_tag: 添加标签
bulk_untag: 去掉标签
bulk_hours: 设置供应时段
bulk_remove: 从菜单删除
none_chosen: 请至少勾选一道菜。
changed_many: 已修改 {count} 道菜。
about_store: 本店价留空则使用统一价。本店不卖的菜品请取消勾选。
served: 供应
chain_price: 统一价
store_price: 本店价
changed_store_menu: 修改本店价格与供应
import_title: 导入菜单
about_import: 上传含菜名和价格两列的 CSV 或 Excel 文件，不超过 10 MB。导入会替换整份菜单，生效前可以先预览变化。
file: 菜单文件
preview: 预览
preview_of: '{file} 将带来的变化'
added: 新增
changed: 修改
removed: 删除
unchanged: 不变
removes: 文件里没有或已下架的菜品，将从所有门店的菜单中删除。
and_more: 另有 {count} 项。
apply: 确认导入
imported: 菜单已导入。
imported_menu: 导入菜单
stale_preview: 未导入：预览之后菜单或上传的文件有变动，请重新预览。
faults: 未导入，有 {count} 处需要修改。
export_title: 导出菜单
about_export: 导出后可在表格软件里修改再导入。照片和各店单独设置的价格会保留。
export_xlsx: 导出 Excel
export_csv: 导出 CSV
holders: 发券与持有人
give_title: 发放“{coupon}”
members: 会员号或手机号，每行一个
copies: 每人张数
expires: 有效期至
expires_hint: 留空则长期有效。
give: 发放
give_all: 发给全部会员
give_all_confirm: 确定发给全部会员？
given: 已发给 {count} 位会员。
no_members: 请至少填写一位会员。
unknown_members: 未发放。以下内容找不到唯一对应的会员：{members}
already_expired: 有效期不能早于今天。
member: 会员
unused: 未使用
used: 已使用
withdraw: 收回
withdraw_confirm: 确定收回这位会员未使用的券？
no_holders: 还没有人持有这张券。
gave_coupon: 发放优惠券
withdrew_coupon: 收回会员的优惠券
