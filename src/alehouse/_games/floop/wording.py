from alehouse._core.wording import Wording


class FloopWording(Wording):
    pass
