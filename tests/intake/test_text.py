import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.intake import decode_text


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_every_way_of_saving_reads_alike(encoding, line_end):
    text = '// Zoë’s game\nputs("¿Qué número?");\n'
    assert decode_text(text.replace("\n", line_end).encode(encoding)) == text


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("cp1252", "é"),
        ("cp1252", "café\\n"),
        ("cp1252", "It’s"),
        ("cp1252", "Atenção, opções"),
        ("cp1252", "Größe"),
        ("cp1252", "créée à l’été"),
        ("cp1252", "¡Él ganó!"),
        ("cp1252", "Hämäläinen, Pääkkönen"),
        ("cp1252", "Þórður Guðmundsson"),
        ("cp1252", "«Ça» ¯¯¯¯"),
        ("cp1252", "¥5 ¢a ¼b"),
        ("cp437", "╔════╗"),
        ("big5", "請輸入一個數字"),
        ("big5", "成功"),  # ends in the byte of a backslash
        ("big5", "許"),
        ("big5", "太大了"),
        ("big5", "太小"),
        ("big5", "恭喜你，猜對了！"),
        ("gbk", "请输入一个数字，猜对了"),
        ("cp932", "数字を入力してください。表"),
        ("cp949", "숫자를 입력하세요"),
        ("cp1251", "Введите число, пожалуйста"),
    ],
)
def test_older_encodings(encoding, words):
    text = f'int main() {{\n    puts("{words}");\n}}\n'
    assert decode_text(text.encode(encoding)) == text


def test_one_pasted_byte_does_not_spoil_utf8():
    assert decode_text("número, niño, ".encode() + b"it\x92s") == "número, niño, it’s"


@given(st.binary())
def test_any_bytes_give_text_that_can_be_saved(data):
    assert b"\r" not in decode_text(data).encode()
