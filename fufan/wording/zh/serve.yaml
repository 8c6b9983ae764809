at: 在这台电脑上打开：{origin}
demo: 这是演示餐厅。要开自己的店，请加上 --restaurant 文件夹名。
demo_on_sqlite: 演示餐厅只用 SQLite，不会使用 FUFAN_DATABASE_URL。
for_phones: 同一网络的手机和平板请打开：{origin}
create_owner: 创建老板账号（一次性链接）：{link}
console: 管理后台：{link}
keep_open: 启动需要几秒钟。营业期间请不要关闭这个窗口；按 Ctrl+C 停止。
port_in_use: 端口 {port} 已被占用，可能服范已经在另一个窗口运行。请先停止它，或在命令后加上 --port {other}。
cannot_listen: 无法使用地址 {host} 的端口 {port}：{detail}
folder_not_read_again: '{files} 的改动没有生效：文件夹只在第一次启动时读取。请在后台导入菜单或修改设置。'
