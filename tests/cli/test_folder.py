import json
import re

import pytest
import typer
from typer.testing import CliRunner

from fufan.cli.folder import check, init
from fufan.folder import DEMO, read_folder

app = typer.Typer()
app.command()(check)
app.command()(init)


def fufan(*arguments):
    return CliRunner().invoke(app, [str(argument) for argument in arguments])


def test_check_prints_the_menu():
    result = fufan("check", DEMO)
    assert result.exit_code == 0
    assert "52.00  东坡肉  [例份 / 大份 +18.00]" in result.stdout


@pytest.mark.parametrize("target", [".", "menu.csv"])
def test_a_menu_alone_is_checked_with_each_dish_at_its_lowest_price(tmp_path, target):
    (tmp_path / "menu.csv").write_text("name,size,price,options,SKU\nTea,L,3,Milk,1\nTea,S,2.5,Milk,2\n")
    assert json.loads(fufan("check", tmp_path / target, "--json").stdout) == [{"name": "Tea", "price": "2.50"}]
    assert "Not read: SKU" in fufan("check", tmp_path / target).stdout


def test_check_names_file_and_row_in_the_language_of_the_menu(tmp_path):
    (tmp_path / "menu.csv").write_text("名称,价格\n米饭,3\n鲥鱼,时价\n", encoding="gbk")
    result = fufan("check", tmp_path)
    assert result.exit_code == 1
    assert result.stdout.startswith("menu.csv 第 3 行「价格」：“时价”")
    assert fufan("check", tmp_path, "--language", "en").stdout.startswith('menu.csv, row 3, 价格: "时价"')


def test_check_of_no_folder(tmp_path):
    result = fufan("check", tmp_path / "nowhere")
    assert (result.exit_code, "no such folder" in result.stdout) == (1, True)


@pytest.mark.parametrize("language", ["zh", "en"])
def test_a_starter_folder_is_sound_with_its_examples_uncommented_too(tmp_path, language):
    folder = tmp_path / "new" / "shop"
    assert fufan("init", folder, "--language", language).exit_code == 0
    fresh = read_folder(folder).catalogue
    store = fresh.stores[0]
    assert not any((fresh.coupons, fresh.faq, fresh.option_groups[1:], read_folder(folder).members))
    assert not any((store.address, store.phone, store.hours, store.tables, store.faq))
    for file in folder.glob("*.yaml"):
        uncommented = re.sub(r"(?m)^( *)# (?=[- ]|[a-z_]+:)", r"\1", file.read_text(encoding="utf-8"))
        file.write_text(uncommented, encoding="utf-8")
    found = read_folder(folder)
    assert (found.catalogue.language, len(found.orders), len(found.sold_out["main"])) == (language, 1, 1)


def test_init_overwrites_nothing(tmp_path):
    (tmp_path / "menu.csv").write_text("mine")
    assert fufan("init", tmp_path).exit_code == 1
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("menu.csv", "mine")]


def test_a_folder_follows_its_menu_s_statuses(tmp_path):
    (tmp_path / "restaurant.yaml").write_text("name: 小馆\nstores: [{id: one, name: 一店}]\n")
    (tmp_path / "menu.csv").write_text("名称,价格,状态\n米饭,3,上架\n熏鱼,30,下架\n醉蟹,60,售罄\n")
    assert "未导入：熏鱼" in fufan("check", tmp_path).stdout
    assert read_folder(tmp_path).sold_out == {"one": ["醉蟹"]}
