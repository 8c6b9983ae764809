import docx
import pytest
from pypdf import PdfWriter
from pypdf.generic import DictionaryObject, NameObject, StreamObject
from typer.testing import CliRunner

from fufan.cli import app


def fufan(shop, *arguments):
    return CliRunner().invoke(app, ["documents", *map(str, arguments), "--data", str(shop.settings.data)])


def markdown(path):
    text = "# 须知\n\n## 失物招领\n遗落的物品在前台保管 30 天。\n\n## 拍摄\n商业拍摄需提前三天报备，不得使用闪光灯。\n"
    path.write_text(text, encoding="utf-8")


def word(path):
    document = docx.Document()
    document.add_heading("失物招领")
    document.add_paragraph("遗落的物品在前台保管 30 天。")
    document.save(path)


def pdf(path):
    def named(**entries):
        return DictionaryObject({NameObject(f"/{key}"): value for key, value in entries.items()})

    writer = PdfWriter()
    page, contents = writer.add_blank_page(400, 200), StreamObject()
    font = named(Type=NameObject("/Font"), Subtype=NameObject("/Type1"), BaseFont=NameObject("/Helvetica"))
    page.update(named(Resources=named(Font=named(F1=font))))
    contents.set_data(b"BT /F1 12 Tf 20 150 Td (Lost property) Tj 0 -20 Td (We keep what you leave for 30 days.) Tj ET")
    page.replace_contents(contents)
    writer.write(path)


@pytest.mark.parametrize(
    ("name", "write", "question"),
    [
        ("须知.md", markdown, "我的伞落在你们店里了怎么办"),
        ("须知.docx", word, "我的伞落在你们店里了怎么办"),
        ("Guide.pdf", pdf, "Do you have a lost and found?"),
    ],
)
def test_an_answer_is_quoted_with_its_source(shop, chat, tmp_path, name, write, question):
    write(file := tmp_path / name)
    assert fufan(shop, "add", file).exit_code == 0
    reply = chat.say(question)["reply_text"]
    assert "30" in reply
    assert file.stem in reply
    assert fufan(shop, "remove", file.stem).exit_code == 0
    assert "30" not in chat.say(question)["reply_text"]


def test_with_no_good_passage_a_person_is_offered(shop, chat, tmp_path):
    markdown(file := tmp_path / "须知.md")
    fufan(shop, "add", file)
    answer = chat.say("店里有吸烟区吗")
    assert "须知" not in answer["reply_text"]
    assert answer["suggested_actions"]


@pytest.mark.parametrize(("name", "reason"), [("a.pdf", "could not be read"), ("a.xyz", "is not one of")])
def test_a_file_that_cannot_be_read_is_refused_with_the_reason(shop, tmp_path, name, reason):
    (file := tmp_path / name).write_text("not what it claims")
    refused = fufan(shop, "add", file)
    assert (refused.exit_code, reason in refused.output) == (1, True)
