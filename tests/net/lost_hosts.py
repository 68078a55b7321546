"""The fault simulation with hosts that change: `python -m tests.net.lost_hosts GAME [GAMES] [FIRST SEED]`.

On top of the faults in `faults`, hosts are lost for good, hand over and come back, the network splits, a cut-off host
plays on, and successors are killed in the middle of taking over. Hosts resume older copies of their saves, also after
the ending, keepers lie, and disks fill up. At every other table nobody has a window, so that no person brings a bot.
Saves are kept in memory, and the games are short.
"""

import sys
from collections import Counter, defaultdict
from itertools import pairwise

from msgspec.structs import replace

from lanternwood.net.client.client import Client
from lanternwood.net.client.replica import Replica
from lanternwood.net.host.admission import guest_with
from lanternwood.net.host.hand_over import hand_over
from lanternwood.net.host.replicator import may_be_superseded
from lanternwood.net.host.seating import with_stand_ins
from lanternwood.net.protocol import messages as m
from lanternwood.net.protocol.codec import pack, unpack
from lanternwood.net.protocol.fairness import ViewDigest, digest_of, play_again
from lanternwood.net.protocol.final_result import ALREADY_OVER
from lanternwood.net.protocol.roster import MOST_COUNT, Epoch, quorum
from lanternwood.net.succession import stand_ins
from tests.games import LITTLE
from tests.net.laptops import Circle
from tests.net.rig import GAMES

SHORT = {
    "forest": GAMES["forest"].presets["first_game"],
    "kingdom": GAMES["kingdom"].presets["family"],
    "acorns": {},
} | LITTLE
SEATS = (3, 4, 5, 3, 4, 3, 4, 6)
ROUNDS = 50_000
STORMY_ROUNDS = 1500
"""After these, nothing new goes wrong."""
ROUND_SECONDS = 0.3


class Killed(Exception):
    pass


class Storm(Circle):
    def __init__(self, game, seed):
        self.faults, self.round, self.calm = Counter(), 0, True
        names = ["Ada", "Ben", "Cy", "Di", "Eve", "Flo"][: SEATS[seed % len(SEATS)]]
        super().__init__(
            game, names + ["Watcher"] * (seed % 7 == 0), SHORT[game], seed, windowless=seed // len(SEATS) % 2 == 1
        )
        self.game, self.gone, self.split_off = GAMES[game], set(), set()
        self.answers = defaultdict(set)  # by question, what was sent for it
        self.promised = defaultdict(list)  # by election, the last view of each voter that was on the chosen history
        self.overridden = False  # a person has said "Play on here"
        self.latest = {}  # by election, the epoch of the latest host that a voter had followed
        self.backups, self.went_back = {}, set()  # by save, an older copy; who has resumed one

    def happens(self, odds, fault):
        happened = not self.calm and self.dice.random() < odds
        self.faults[fault] += happened
        return happened

    def commit(self, laptop, write):
        if taking_over := laptop.host is None:
            self._note_votes(laptop)
        odds, fault = (
            (0.12, "successor killed while taking over") if taking_over else (0.002, "host killed in a commit")
        )
        if self.happens(odds, fault):
            raise Killed(laptop)
        write()
        if self.happens(odds, fault):
            raise Killed(laptop)

    def _note_votes(self, candidate):
        ballot = next((each for each in candidate.follower.replica.ballots if each.winner == candidate.name), None)
        if ballot is None or candidate.client.attached:  # a hand-over
            return
        voters = [self.named(keeper.certificate) for keeper in candidate.election.willing]
        votes = {**candidate.election._votes, candidate.name: candidate.election._own_vote(ballot)}
        latest = self.latest[ballot] = max(votes[voter.name].epoch for voter in voters)
        for voter in voters:
            if votes[voter.name].epoch == latest == voter.follower.replica.epoch and not voter.client.attached:
                self.promised[ballot] += _views(voter)[-1:]

    def reach(self, one, other):
        return (one in self.split_off) == (other in self.split_off)

    def run(self):
        for self.round in range(ROUNDS):
            here = [laptop for laptop in self.laptops if laptop not in self.gone]
            if all(map(_is_done, here)):
                return
            self.calm = self.round > STORMY_ROUNDS or any(map(_is_done, here))
            try:
                self._strike(self.dice.choice(here))
                self._deliver()
                for laptop in self.dice.sample(here, len(here)):
                    self._live(laptop)
            except Killed as killed:
                self._kill(*killed.args)
        raise AssertionError("the game hangs")

    # What goes wrong

    def _strike(self, laptop):
        dice, host = self.dice, self.hosts and self.dice.choice(self.hosts)
        if self.split_off and dice.random() < 0.02:
            self.split_off = set()
        if host and self.happens(0.012, "host killed"):
            raise Killed(host)
        if laptop.on and self.happens(0.004, "laptop killed"):
            raise Killed(laptop)
        if host and dice.random() < 0.05:
            self.backups[host.save] = host.save.backup()
        if laptop.on and self.happens(0.01, "disk full"):
            laptop.replicas.full = True
        if laptop.on and laptop.election.possible and self.happens(0.05, "keeper lied"):
            self._lie_to(laptop)
        if not self.split_off and self.happens(0.006, "network split"):
            self.split_off = {each for each in self.laptops if dice.random() < 0.4}
            self.cut(lambda pipe: not self.reach(*pipe.ends))
        elif host and self._may_hand_over(host.host, laptop) and self.happens(0.012, "hand-over"):
            hand_over(host.host, laptop.client.guest)
        elif laptop.down and not laptop.down.closed:
            ends = laptop.down, laptop.down.back
            if self.happens(0.015, "link dropped"):
                self.cut(ends.__contains__)
            elif self.happens(0.03, "link stalled"):
                dice.choice(ends).stalled_until = self.round + dice.randrange(15)
            elif ends[1].sent and self.happens(0.05, "request resent"):
                old = dice.choice(ends[1].sent[-3:])
                if not isinstance(unpack(old, m.Request), m.Sit):
                    ends[1].send(old)

    def _lie_to(self, laptop):
        before = laptop.follower.replica
        roster, others = before.roster, [name for name in before.roster.certificates if name != laptop.name]
        honest = m.Willing(before.password, self.dice.choice(others), roster, before.vouchers, before.epoch, False)
        later = replace(roster, serial=roster.serial + 1)
        lie = self.dice.choice(
            [
                {"highest": Epoch(MOST_COUNT)},
                {"roster": replace(later, keepers=())},
                {"roster": replace(later, epoch=Epoch(MOST_COUNT))},
            ]
        )
        assert laptop.election.hear(replace(honest, **lie)) is None
        assert laptop.follower.replica == before, "a lie was believed"

    def _make_room(self, laptop):
        if laptop.replicas.full:
            laptop.replicas.full = False
            if laptop.follower.unsaved:
                laptop.follower.save()
            stored = laptop.replicas.load(laptop.token)
            assert stored is None or unpack(pack(stored), Replica) == laptop.follower.replica, "a copy is behind"

    def _go_back_to_a_backup(self, laptop):
        """Only with the same keepers and hosts: otherwise no majority may be left."""
        old = self.backups.pop(laptop.save, None)
        same = old and replace(old.room.succession, lineage=()) == replace(laptop.save.room.succession, lineage=())
        if same and self.happens(0.3, "older copy resumed"):
            laptop.save = old
            self.went_back.add(laptop)

    def _may_hand_over(self, host, laptop):
        there = any(each.link is laptop.down for each in host.connections) and laptop.client.connected
        safe = host.match.winners is None and not may_be_superseded(host.room, host.connections)
        return there and safe and laptop.client.guest in host.lobby.keepers

    def _kill(self, laptop):
        """Some of its last words still arrive."""
        hosting = laptop.host is not None or laptop.election.agreed
        laptop.on = False
        for pipe in [pipe for pipe in self.pipes if pipe.ends[1] is laptop and isinstance(pipe.peer, Client)]:
            while pipe.queue and pipe.ends[0] is not laptop and self.dice.random() < 0.6:
                try:
                    pipe.deliver()
                except Killed as killed:
                    self._kill(*killed.args)
        self._make_room(laptop)
        laptop.stop()
        laptop.back_at = self.round + self.dice.choice((1, 5, 30, 80))
        if hosting and self._majority_without(laptop) and self.happens(0.5, "host lost for good"):
            self.gone.add(laptop)

    def _majority_without(self, lost):
        """Of the latest keepers, and of those among whom some host has split the key."""
        left = [each for each in self.laptops if each not in (lost, *self.gone) and not each.save]
        for each in left:
            self._make_room(each)
        replicas = {each.name: each.replicas.load(each.token) for each in left}
        rosters = [replica.roster for replica in replicas.values() if replica]
        keepers = max(rosters, key=lambda roster: roster.version).certificates if rosters else ()
        voters = [each for each in left if each.name in keepers and each.splits]
        shares = Counter(split for voter in voters for split in voter.splits)
        return len(voters) >= quorum(len(keepers)) and any(n >= quorum(holders) for (_, holders), n in shares.items())

    def cut(self, chosen):
        """A host may be slow to notice."""
        super().cut(chosen)
        for pipe in self.pipes:
            if chosen(pipe) and pipe.ends[0] is not pipe.ends[1]:
                pipe.stalled_until = self.round + self.dice.randrange(8)

    # What programs and people do about it

    def _deliver(self):
        self.pipes = [pipe for pipe in self.pipes if pipe.queue or not pipe.closed]
        for pipe in self.dice.sample(self.pipes, len(self.pipes)):
            while pipe.queue and getattr(pipe, "stalled_until", 0) <= self.round and self.dice.random() < 0.9:
                if pipe.queue[0] is None and isinstance(pipe.peer, Client) and pipe.peer._link is not pipe.back:
                    pipe.queue.clear()  # the client has another link by now
                else:
                    pipe.deliver()

    def _live(self, laptop):
        if not laptop.on:
            if self.round >= laptop.back_at:
                self.faults["host came back"] += laptop.save is not None
                self._go_back_to_a_backup(laptop)
                laptop.start()
            return
        if self.dice.random() < 0.1:
            self._make_room(laptop)
        if self.windowless:
            self._vote_for_bots(laptop)
        if laptop.host:
            self._host(laptop)
        else:
            self._guest(laptop)
        for player in (laptop.player, *laptop.bots.values()):
            client, asked = player.client, player.client.question
            if question := player.question:
                action = player.thought(question)()
                self.answers[question.number].add(pack(action))
                client.act(question.number, action)
            elif asked and asked.may_take_back in client.seats and self.happens(0.03, "take back tried"):
                self.answers[asked.number].add(pack("take_back"))
                client.take_back(asked.number)

    def _vote_for_bots(self, laptop):
        """As `join --carry-on` does."""
        laptop.proposer.tick(self.round * ROUND_SECONDS, 0)
        if laptop.client.connected:
            stand_ins.second_votes(laptop.client)

    def _guest(self, laptop):
        hosts = [host for host in self.hosts if self.reach(laptop, host)]
        if not (laptop.client.attached or laptop.client.dismissal):
            if hosts and self.dice.random() < 0.5:
                laptop.call(self.dice.choice(hosts))
            elif laptop.election.possible and not laptop.client.ending and self.dice.random() < 0.2:
                laptop.election.agree()
        laptop.tick(lambda other: self.reach(laptop, other) and self.dice.random() < 0.9)

    def _host(self, laptop):
        host, dice = laptop.host, self.dice
        if host.match.winners is not None or host.room.succession.result:
            return
        laptop.seat_bots()
        if dice.random() > 0.3:
            return
        if any(self.reach(laptop, other) and other.host.epoch > host.epoch for other in self.hosts):
            self.faults["host stepped down"] += 1
            laptop.step_down()
            return
        here = {connection.link for connection in host.connections}
        away = [each for each in self.laptops if each is not laptop and each.down not in here]
        for_good = [each for each in away if each in self.gone or _is_done(each)]
        if host.cut_off:
            answer_due = host.room.succession.offered_to in (connection.guest for connection in host.connections)
            if (away == for_good and not answer_due) or self.happens(0.05, "cut-off host played on"):
                self.overridden = True
                host.play_on()
            return
        if self.windowless:
            if host.epoch > Epoch():
                laptop.stragglers.tick(self.round * ROUND_SECONDS)
            return
        safe = not may_be_superseded(host.room, host.connections)
        for absent in away:
            guest = guest_with(host, absent.token)
            due = absent in for_good and (safe or away == for_good)
            if host.lobby.seats_of(guest) and (due or (safe and self.happens(0.05, "bot stood in"))):
                host.arrange(with_stand_ins(host.room.lobby, guest))
                return

    # What must hold

    def check(self):
        host = next(each for each in self.hosts if each.host.match.winners is not None)
        ending, lineage = host.client.ending, host.host.room.succession.lineage
        assert [step.number for step in host.save.steps] == list(range(len(ending.moves) + 1))
        for question, move in enumerate(ending.moves):
            assert pack(move) in self.answers[question], "a step that nobody asked for"
        tables, digests = [table for table, _ in play_again(self.game, ending)], {}

        def kept(view):
            if view.step < len(tables) and view[:2] not in digests:
                digests[view[:2]] = digest_of(self.game.view(tables[view.step].state, view.viewer))
            return digests.get(view[:2]) == view.digest

        for before, term in pairwise(lineage):
            if term.resumption:
                continue
            self.faults["hand-overs in the end" if term.epoch.hand_over else "take-overs in the end"] += 1
            assert before.epoch == self.latest.get(term.epoch, before.epoch), "a copy of an earlier host was chosen"
            if not self.faults["older copy resumed"]:
                assert all(map(kept, self.promised[term.epoch])), "a step that a voter had seen was lost"
        assert all(len(laptop.endings) <= 1 for laptop in self.laptops), "a laptop was shown two endings"
        if len({ending for laptop in self.laptops for ending in laptop.endings}) > 1:
            self.faults["two endings, apart" + ", after Play on here" * self.overridden] += 1
        for laptop in set(self.laptops) - self.gone:
            assert not laptop.replicas.kept
            if laptop.client.dismissal and not laptop.client.ending:
                self.faults["laptops that were only told the result"] += 1
                continue
            verified, whole = laptop.client.check_dice().verified, all(map(kept, _views(laptop)))
            assert verified is not False
            if laptop.client.ending.moves == ending.moves:
                assert (whole and verified) or laptop.steps_lost or laptop in self.went_back, (
                    "it was taken back without being told"
                )
                assert whole or verified is None
            self.faults[f"verdicts of {verified}"] += 1

    def resume_an_old_save(self):
        """Afterwards, with every program started anew."""
        self.calm = True
        told = [each for each in self.laptops if each.follower.result]
        latest = max((each.follower.result.epoch for each in told), default=None)
        saves = [(each, save) for each in self.laptops for save in (each.save, self.backups.get(each.save)) if save]
        saves = [
            (each, save)
            for each, save in saves
            if save.checkpoint.winners is None and latest and save.room.succession.roster.epoch <= latest
        ]
        for laptop in self.laptops:
            laptop.stop()
            laptop.save = None
        for old, old.save in saves[:1]:
            old.start()
            for guest in (each for each in told if each is not old):
                guest.start()
                assert guest.call(old)
                self.settle()
                assert (guest.client.dismissal.code, guest.client.state, guest.replicas.kept) == (
                    ALREADY_OVER,
                    None,
                    {},
                )
                if guest.client.result_of(old.host.match.commitment).epoch == latest:
                    assert old.save.room.succession.result, "an old host was not told"
                    self.faults["old saves refused"] += 1


def _is_done(laptop):
    client = laptop.client
    return bool(client.ending or (client.dismissal and client.dismissal.code == ALREADY_OVER))


def _views(laptop):
    return [each for seen in laptop.credentials._seen.values() for each in seen if isinstance(each, ViewDigest)]


def survive(game, seed):
    storm = Storm(game, seed)
    try:
        storm.run()
        storm.check()
        storm.faults["steps"] = storm.hosts[0].host.match.table.step
        storm.resume_an_old_save()
    except Exception as error:
        error.add_note(f"{game}, seed {seed}")
        raise
    return +storm.faults


if __name__ == "__main__":
    games, first = map(int, [*sys.argv[2:], *["2000", "0"][len(sys.argv) - 2 :]])
    total = sum((survive(sys.argv[1], seed) for seed in range(first, first + games)), Counter())
    print(f"{games} games of {sys.argv[1]} ended whole:", dict(total))
