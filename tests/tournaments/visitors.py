"""Someone at a tournament's socket."""

from tests.web.client import Guest, http, post

BRISK = {"rest": 0, "bot_pause": 0}


class Visitor(Guest):
    """`summary`, `you` and `seen` stay current."""

    summary = you = seen = None

    @classmethod
    def organise(cls, url, pace=None, **settings):
        opened = post(f"{url}/api/tournaments", pace=BRISK | (pace or {}), **settings)
        return cls(url, f"/api/tournaments/{opened['id']}", token=opened["token"])

    def receive(self, *arguments):
        message = super().receive(*arguments)
        if name := {"tournament": "summary", "you": "you", "look": "seen"}.get(message["type"]):
            setattr(self, name, message)
        return message

    def follow(self, link):
        kind, _, key = link.partition("#")[2].partition("=")
        return Visitor(self.url, self.path, **{kind: key})

    def invite(self, name=None):
        visitor = self.follow(self.ask("share")["link"])
        if name:
            visitor.token = visitor.ask("join", name=name)["token"]
            visitor.until(lambda _: visitor.you["entrant"])
        return visitor

    def add_names(self, text, **query):
        headers = {"Authorization": f"Bearer {self.token}"}
        return http.post(f"{self.url}{self.path}/names", content=text, params=query, headers=headers)

    def until_match(self, state):
        return self.until(lambda _: self.you["match"] and self.you["match"]["state"] == state).you["match"]

    def sit_down(self):
        return Guest(self.url, f"/api/games/{self.until_match('playing')['game']}", token=self.token)

    def until_over(self):
        self.until(lambda _: self.summary["status"] in ("over", "called_off"))
        return self.report()

    def report(self):
        return self.get("").json()
