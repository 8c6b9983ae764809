# How tills say whether a dish is sold, in normalised spelling.

# Headers, by what a yes under them means. A sheet may have several.
columns:
  on_sale: [状态, 售卖状态, 销售状态, 在售状态, 上架状态, 上下架状态, 上下架, 菜品状态, 商品状态, 启用状态, 供应状态, 是否上架, 是否在售,
    是否售卖, 是否销售, 是否可售, 是否启用, 是否供应, 上架, 在售, 可售, 启用, status, sale status, item status, product status,
    available, is available, availability, active, is active, enabled, for sale, sellable, published, visible, visibility,
    on menu]
  withdrawn: [是否下架, 是否停售, 是否停用, 是否禁用, 是否删除, 下架, 停售, 停用, 已下架, 已停售, archived, inactive, disabled,
    discontinued, deleted, hidden, unavailable]
  sold_out: [是否售罄, 是否估清, 是否沽清, 售罄, 估清, 沽清, 估清状态, 沽清状态, sold out, out of stock]
# In a header's brackets, these limit it to one channel.
channels: [外卖, 外带, 自提, 小程序, 线上, delivery, takeaway, pickup, online]

# Cells.
on_sale: [上架, 已上架, 上架中, 在售, 在售中, 售卖, 售卖中, 销售, 销售中, 出售中, 可售, 起售, 启售, 启用, 已启用, 正常, 正常售卖, 有效, 供应,
  供应中, 有货, 未估清, 未沽清, 未售罄, available, active, enabled, on sale, for sale, in stock, published, visible, live, listed]
withdrawn: [下架, 已下架, 未上架, 待上架, 停售, 已停售, 暂停, 暂停售卖, 暂停销售, 暂停供应, 不可售, 禁售, 停用, 已停用, 未启用, 禁用, 已禁用,
  无效, 删除, 已删除, 隐藏, 草稿, unavailable, not available, inactive, disabled, archived, discontinued, deleted, hidden, draft,
  off sale, not for sale, unpublished, unlisted, withdrawn, paused]
sold_out: [售罄, 已售罄, 售完, 已售完, 估清, 已估清, 沽清, 已沽清, 缺货, 无货, sold out, out of stock]
ticks: [√, ✓, ✔, ✅]
crosses: [×, ✗, ✘, ❌]
