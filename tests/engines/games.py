"""Each game from its lobby to its result. Ada taps on a phone, and Ben plays over the wire."""

from tests.support import interviews
from tests.support.deals import guess


class Table:
    def __init__(self, site, phone, *tvs):
        self.site, self.phone, self.tvs, self.screens = site, phone, tvs, [phone, *tvs]

    def check(self, scene):
        for screen in self.screens:
            screen.check(scene)

    def start(self, game, **fields):
        """Returns Ben."""
        code = self.site.room(game, **fields)
        for tv in self.tvs:
            tv.open(f"r/{code}/table")
        self.phone.open(f"r/{code}").fill("form input", "Ada")
        self.phone.tap("Join")
        self.phone.sees("Start the game|Play with a bot")
        ben = self.site.join(code, "Ben")
        for screen in self.screens:
            screen.sees(r"\bBen\b")
        for tv in self.tvs:
            tv.window.run("document.body.click()")  # It turns the sound on.
        self.check("lobby")
        self.phone.tap("Start the game")
        return ben.until(lambda: ben.view)

    def watch_the_ending(self, result):
        for screen in self.screens:
            screen.wait_for(lambda screen=screen: screen.window.run("return beats.length"), "ending")
        pictured = {}

        def is_over():
            for screen in self.screens:
                if (beat := screen.window.run("return beats.length")) != pictured.get(screen):
                    pictured[screen] = beat
                    screen.check("ending")
            return not any(screen.has(".reveal") for screen in self.screens)

        self.phone.wait_for(is_over, "end to the ending")
        for screen in self.screens:
            screen.sees(result)
        self.check("result")


def runaway_robot(table):
    deal = {
        "runaway": 7,
        "rows": [[1, 3, 9, 15, 18], [2, 6, 11, 13, 19]],
        "hands": [[4, 5, 8, 10, 20], [12, 14, 16, 17]],
    }
    phone, ben = table.phone, table.start("runaway-robot", deal=deal)
    for left in (5, 4, 3, 2, 1):
        phone.tap(selector=".rr-playable")
        phone.tap(selector=".rr-target")
        if left == 3:
            table.check("asking")
        phone.tap("Ask")
        if left > 1:
            ben.until(lambda: ben.view["turn"] == 1).move()
    phone.tap("Guess the Runaway")
    phone.tap("7, .*", ".rr-cell")
    table.check("guessing")
    phone.tap("Lock in 7.*")
    phone.sees("You guessed 7")
    ben.do("act", action=guess(7))
    table.watch_the_ending("The Runaway was robot 7")


def inhuman_conditions(table):
    """Ada is the Investigator."""
    options = interviews.TYPED | {"modules": ["kitchen"]}
    phone, ben = table.phone, table.start(interviews.GAME, options=options, deal={"inducer": "patient"})
    ada = table.site.connect(ben.code, phone.call("(key) => localStorage[key]", f"robotnight:token:{ben.code}"))
    interviews.reach("maze", ada, ben)
    phone.wait_for(lambda: phone.has(".ic-key"), "key to the maze")
    table.check("maze")
    interviews.reach("interview", ada, ben)
    phone.tap(selector=".ic-question")
    interviews.act(ben, "say", text="Pancakes, with eggs until it looks right.")
    for screen in table.screens:
        screen.sees("Pancakes")
    table.check("interview")
    phone.tap("Stamp ROBOT")
    table.check("stamping")
    phone.tap("Stamp it")
    table.watch_the_ending("Patient Robot")


def undercover_party(table):
    deal = {"layout": 1, "learner": 0, "guided": True}
    phone, ben = table.phone, table.start("undercover", options={"style": "party", "mode": "race"}, deal=deal)
    ben.do("act", action={"type": "ready"})
    phone.sees("You are a Human")
    table.check("practice")
    phone.tap("Ready")
    phone.wait_for(lambda: phone.has(".up-field") and not phone.shows("Need a rest"), "field")
    phone.tap("Walk 3")
    table.check("race")
    phone.wait_for(lambda: not phone.try_tap("Walk 3") and ben.sync().state["outcome"], "finish")
    table.watch_the_ending("Ada")


def undercover_arena(table):
    deal = {"garden": [[1] * 10] * 6, "cards": ["pebble"], "learner": 0}
    phone, _ = table.phone, table.start("undercover", deal=deal)
    phone.sees("6 tiles to go")
    table.check("start")
    phone.tap("Run")
    phone.tap("Start")
    table.check("race")
    table.watch_the_ending("Ada crossed the line first")


def sneak_in_the_grass(table):
    """Ada fetches the warhead from behind a wall, while Ben waits."""
    players = [{"at": [0, 0], "facing": "east"}, {"at": [3, 0], "facing": "west"}]
    mower = {"at": [4, 2], "facing": "east", "pattern": 6}
    deal = {"board": ["....#", "#####", "....."], "warhead": [2, 0], "players": players, "robots": [mower]}
    phone, ben = table.phone, table.start("sneak-in-the-grass", deal=deal)
    for moves in (["Step", "Step"], ["Left", "Left"], ["Step", "Step"]):
        phone.sees("Your turn")
        for move in moves:
            phone.tap(move)
        table.check("planning")
        phone.tap("Confirm")
        ben.until(lambda: 1 in ben.state["to_act"] or ben.state["outcome"])
        while 1 in ben.state["to_act"]:
            ben.do("act", action={"type": "wait"})
    table.watch_the_ending("The warhead is home")
