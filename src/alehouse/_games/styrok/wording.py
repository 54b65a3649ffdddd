from alehouse._core.wording import Wording


class StyrokWording(Wording):
    pass
