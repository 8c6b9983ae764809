import io

import pytest
from openpyxl import Workbook

from fufan.folder import FolderError, read_menu
from fufan.restaurant.catalogue import Option, OptionGroup

CLEAN = "名称,分类,价格\n盐水鸭,冷菜,36\n熏鱼,冷菜,32.5\n东坡肉,热菜,52\n"
SAVED = {
    "title and gaps": "菜单, 一月\n\n,,\n名称,分类,价格\n\n盐水鸭,冷菜,36\n,,\n熏鱼,冷菜,32.5\n东坡肉,热菜,52\n,,\n",
    "padded": ' 名 称 , 分类,价格\u3000\n 盐水鸭\u200b , 冷菜 , 36\n熏鱼\xa0,冷菜,32.5,\n东坡肉,热菜, "52"\n',
    "merged categories": "分类,名称,价格\n冷菜,盐水鸭,36\n,熏鱼,32.5\n热菜,东坡肉,52\n",
    "category rows": "名称,价格\n【冷菜】\n盐水鸭,36\n熏鱼,32.5\n-----\n热菜,\n东坡肉,52\n注：价格含税\n",
    "decimal commas": "Item Name;Category;Price (€)\n盐水鸭;冷菜;36,00\n熏鱼;冷菜;32,50\n东坡肉;热菜;52,00\n",
    "second page": CLEAN + "名称,分类,价格\n东坡肉,热菜,52\n",
    "till": "序号,*菜品名称,菜品分类,规格,价格（会员）,原价,售卖价（元）\n1,盐水鸭,冷菜,份,30,40,￥36\n"
    "2,熏鱼,冷菜,标准,30,40,３２．５\n3,东坡肉,热菜,,30,60,52元/份\n合计,,,,90,140,120.5\n",
}


def dishes(text, groups=()):
    return read_menu(text.encode(), "menu.csv", groups).dishes


def faults(text):
    with pytest.raises(FolderError) as caught:
        dishes(text)
    return [(fault.row, fault.problem.key) for fault in caught.value.faults]


def test_the_clean_file():
    found = [(dish.name, dish.category, dish.price) for dish in dishes(CLEAN)]
    assert found == [("盐水鸭", "冷菜", 3600), ("熏鱼", "冷菜", 3250), ("东坡肉", "热菜", 5200)]


@pytest.mark.parametrize("form", SAVED)
def test_a_saved_form_gives_the_same_menu(form):
    assert dishes(SAVED[form]) == dishes(CLEAN)


@pytest.mark.parametrize("separator", ",;\t|，")
@pytest.mark.parametrize("encoding", ["utf-8-sig", "gbk", "utf-16"])
def test_encodings_and_separators(encoding, separator):
    data = CLEAN.replace(",", separator).replace("\n", "\r\n").encode(encoding)
    assert read_menu(data, "menu.csv").dishes == dishes(CLEAN)


def test_a_workbook_with_merged_cells_and_several_sheets():
    workbook, out = Workbook(), io.BytesIO()
    workbook.active.append(["填写说明"])
    cold, hot, old = (workbook.create_sheet(name) for name in ("冷", "热", "旧"))
    for row in [["冷菜单"], [], ["分类", "名称", "价格"], ["冷菜", "盐水鸭", 36], [None, "熏鱼", 32.50000000000001]]:
        cold.append(row)
    cold.merge_cells("A1:C1")
    cold.merge_cells("A4:A5")
    for sheet, price in (hot, 52), (old, 48):
        sheet.append(["名称", "分类", "价格"])
        sheet.append(["东坡肉", "热菜", price])
    old.sheet_state = "hidden"
    workbook.save(out)
    menu = read_menu(out.getvalue(), "menu.xlsx")
    assert (menu.dishes, menu.ignored_columns) == (dishes(CLEAN), ("menu.xlsx [Sheet]",))


def test_an_empty_category_stays_empty_where_others_are_written_out():
    assert dishes(CLEAN + "米饭,,3\n")[-1].category == ""


def test_blanks_take_the_category_above_though_one_category_is_written_out():
    menu = dishes("名称,分类,价格\n海带,凉菜,8\n木耳,凉菜,9\n鱼,热菜,50\n虾,,60\n蟹,,70\n")
    assert [dish.category for dish in menu[2:]] == ["热菜"] * 3


def test_one_row_for_each_size():
    menu = read_menu("名称,规格,价格,过敏原\n鱼汤,大份,50,鱼\n,小份,30,蛋\n".encode(), "menu.csv")
    (dish,), (group,) = menu.dishes, menu.option_groups
    assert (dish.price, dish.allergens, dish.option_groups) == (3000, ("鱼", "蛋"), (group.name,))
    assert [(option.name, option.price) for option in group.options] == [("大份", 2000), ("小份", 0)]
    assert (group.pick, group.default) == ("one", None)


def test_sizes_that_match_a_group_of_the_restaurant_use_it():
    options = (Option(name="小份"), Option(name="大份", price=2000))
    groups = [OptionGroup(name="份量", pick="one", default="小份", options=options)]
    by_rows = dishes("名称,规格,价格\n鱼汤,小份,30\n鱼汤,大份,50\n", groups)
    assert by_rows == dishes("名称,选项,价格\n鱼汤,份量,30\n", groups)


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["", ""], [None, None]),
        (["未知", ""], [None, None]),
        (["花生/蛋", ""], [("花生", "蛋"), ()]),
        (["无", "?"], [(), None]),
    ],
)
def test_an_empty_allergen_cell_is_none_only_where_the_column_is_used(cells, expected):
    found = dishes("名称,价格,过敏原\n甲,1,{}\n乙,2,{}\n".format(*cells))
    assert [dish.allergens for dish in found] == expected


def test_every_fault_comes_with_its_row():
    text = "菜单\n名称,价格,辣度,选项,套餐内容\n鲥鱼,时价\n\n米饭,3\n米饭,4\n,5\n面条\n"
    text += "汤包,9,7,口味\n全家福,9,,,鲥鱼、烤鸭\n茶,1,0,,,多\n"
    assert faults(text) == [
        (3, "not_a_price"),
        (6, "two_prices"),
        (7, "no_name"),
        (8, "no_price"),
        (9, "not_a_spice_level"),
        (9, "unknown_group"),
        (10, "unknown_dish"),
        (11, "too_many_cells"),
    ]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("", (None, "no_header")),
        ("米饭,3\n", (None, "no_header")),
        ("名称,价格\n", (None, "no_dishes")),
        ("名称,价格(大),价格(小)\n面,9,7\n", (1, "two_columns")),
        ("名称,价格（分）\n面,900\n", (1, "price_in_cents")),
        ("名称,规格,价格\n面,,7\n面,大碗,9\n", (2, "no_size")),
        ("名称,价格,套餐内容\n甲,1,甲\n", (2, "set_in_itself")),
    ],
)
def test_what_is_ambiguous_is_refused(text, fault):
    assert faults(text) == [fault]


def test_the_row_limit_is_exact():
    text = "name,price\n" + "Tea,1\n" * 20_000
    assert len(dishes(text)) == 1
    assert faults(text + "Tea,1\n") == [(None, "too_many_rows")]


@pytest.mark.parametrize(
    ("title", "sold", "withdrawn"),
    [
        ("售卖状态", "上架", "下架"),
        ("*状态（必填）", "", "已停售"),
        ("是否停售", "否", "是"),
        ("是否上架(1是/0否)", "1", "0"),
        ("Available", "TRUE", "FALSE"),
        ("Archived", "N", "Y"),
        ("Status", "Active", "Inactive"),
        ("在售", "√", "×"),
    ],
)
def test_a_dish_that_the_till_has_withdrawn_is_left_out(title, sold, withdrawn):
    text = f"分类,名称,价格,{title}\n冷菜,醉蟹,时价,{withdrawn}\n,盐水鸭,36,{sold}\n,熏鱼,30,{withdrawn}\n"
    menu = read_menu(f"{text},熏鱼,32.5,{sold}\n热菜,东坡肉,52,{sold}\n".encode(), "menu.csv")
    assert (menu.dishes, menu.withdrawn, menu.ignored_columns) == (dishes(CLEAN), ("醉蟹",), ())


def test_sizes_are_withdrawn_one_by_one_or_under_a_merged_cell():
    rows = "Tea,S,2,no\n,L,3,\nCola,S,2,no\nCola,M,3,yes\nCola,L,4,\n"
    menu = read_menu(f"name,size,price,active\n{rows}".encode(), "menu.csv")
    assert [(dish.name, dish.price) for dish in menu.dishes] == [("Cola", 300)]
    assert [option.name for option in menu.option_groups[0].options] == ["M", "L"]


def test_any_status_column_withdraws_a_dish_unless_it_is_one_channel_s():
    text = "名称,价格,状态,是否删除,状态（外卖）\n米饭,3,上架,否,下架\n熏鱼,30,上架,是,上架\n"
    assert [dish.name for dish in dishes(text)] == ["米饭"]


def test_a_status_is_never_guessed():
    assert faults("name,price,status\nTea,2,2\n") == [(2, "not_a_sale_status")]
    assert faults("name,price,status\nTea,2,off\n") == [(None, "none_on_sale")]
    assert faults("name,price,includes,active\nTea,2,,no\nLunch,9,Tea,yes\n") == [(3, "withdrawn_part")]
