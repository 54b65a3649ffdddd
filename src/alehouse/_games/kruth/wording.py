from alehouse._core.wording import Wording


class SuitsWording(Wording):
    pass


class DaggerWording(Wording):
    pass
