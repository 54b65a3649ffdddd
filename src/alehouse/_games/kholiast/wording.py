from alehouse._core.wording import Wording


class KholiastWording(Wording):
    pass
