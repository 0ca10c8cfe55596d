"""Texts that tokenizers tend to disagree on."""

import random

TEXTS = [
    "The run keeps every step in its log, and the log keeps every run.",
    "It's 12:30; they'll've paid $4,000.50 (or 3e-5%) by THEN'S end!",
    "Crème brûlée, Cre\u0300me, naïve façade, İstanbul, STRASSE straße, ΟΔΟΣ, ǅ, ﬁn, ½",
    "語言モデルを訓練する。한국어 문장, ｆｕｌｌ\u3000width \U00020000",
    "Привет, мир! مرحبا بالعالم ١٢٣ हिन्दी ภาษาไทย",
    "👩\u200d💻 🎉🎉 ❤\ufe0f ©™ a\u00adb \u200bzero\ufeff \ufffd \ue000",
    "  two  spaces\tand\ttabs \n\n\nlines \n indented\u00a0\u2003\u2028\u0085\u180e\x0b\x1c\x7f  ",
    "a[MASK]b  [MASK]  [SEP]  [mask] <|endoftext|><|endoftext|> x<|endoftext|>",
    "New York, new york, steps, step, misstep _step",
    "pneumonoultramicroscopic aaaaaaaaaaaaaaaaa ababababab «quotes» — … a^b`c|d~e",
    " ",
    "",
]


def random_texts(count):
    """Pieces of the above, in new neighbourhoods."""
    draw = random.Random(0)
    whole = "".join(TEXTS)

    def piece():
        start = draw.randrange(len(whole))
        return whole[start : start + draw.randint(1, 8)]

    return ["".join(piece() for _ in range(draw.randint(1, 10))) for _ in range(count)]
