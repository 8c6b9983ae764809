about: 给评价分类，并生成可修改的回复草稿。这里的内容不会保存，也不会发布。
try_extension: 装上浏览器插件，在任何网页上都能用。
text: 一条评价或留言
triage_text: 分析这段文字
file: 评价表格（CSV 或 Excel）
column: 评价所在列的表头
column_hint: 可不填。认不出表头时，会读取整行文字。
triage_file: 分析整个表格
only_first: 下面只显示最要紧的 {shown} 行，下载的文件里有全部内容。
download: 下载全部结果

extension_about: 在任何网页上选中一条评价，点右键，就能看到分类和回复草稿。插件不会替您发布任何内容。
install: 1. 安装
install_steps: 下载后解压。在 Chrome 或 Edge 的“扩展程序”页面打开“开发者模式”，点“加载已解压的扩展程序”，选择解压出的文件夹。
download_extension: 下载插件
connect: 2. 连接
label: 设备
label_hint: 起个名字方便辨认，例如“前台电脑”。
make_token: 生成令牌
new_token: 您的新令牌
shown_once: 请粘贴到插件的设置里。令牌只显示这一次，它代表您本人。
holder: 账号
made: 生成日期
revoke: 撤销
revoked: 这个令牌已失效。
no_tokens: 还没有令牌。

token_made: 生成插件令牌
token_revoked: 撤销插件令牌
ticket_opened: 根据评价新建工单
case_saved: 保存回归用例
