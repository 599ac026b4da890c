"""Challenges with different payers, as a maximum flow from piles of cards to costs.

Solo challenges are treated as shared here, so a shortage is certain and a success is not.
"""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from printgen.rules.hand import Cards, Suit
from printgen.rules.ledger import Challenge, Ledger, Payment, People, StepBudget, members, union

if TYPE_CHECKING:
    from networkx import DiGraph

_SOURCE, _SINK = -1, -2
_STEPS_TO_START = 30
_MEMBERS_TO_A_STEP = 20

Node = tuple[People, Suit]


@dataclass(frozen=True, slots=True)
class Bottleneck:
    """Challenges that compete for the same cards.

    `short` is 0 if there are cards enough, but the solo challenges cannot be paid from single
    hands.
    """

    challenges: tuple[int, ...]
    asked: Cards
    payers: People
    short: int


def demands_of(challenges: Mapping[int, Challenge]) -> dict[People, Cards]:
    """Add up the costs for each set of payers."""
    demands: dict[People, Cards] = {}
    for cost, payers, _ in challenges.values():
        demands[payers] = demands[payers] + cost if payers in demands else cost
    return demands


class Flow:
    """A maximum flow from piles of cards to costs.

    `short` is how many cards it cannot find. Nodes are numbers, so that the answer never depends on
    a string's hash.
    """

    def __init__(
        self,
        challenges: Mapping[int, Challenge],
        piles: dict[Node, int],
        feeds: dict[Node, list[Node]],
    ) -> None:
        import networkx

        demands = demands_of(challenges)
        self._challenges = challenges
        self._nodes = [*piles, *feeds]
        self._first_demand = len(piles)
        number = {pile: n for n, pile in enumerate(piles)}
        graph: DiGraph[int] = networkx.DiGraph()
        graph.add_nodes_from((_SOURCE, _SINK))
        for pile, count in piles.items():
            graph.add_edge(_SOURCE, number[pile], capacity=count)
        for n, ((payers, suit), sources) in enumerate(feeds.items(), len(piles)):
            graph.add_edges_from((number[pile], n) for pile in sources)
            graph.add_edge(n, _SINK, capacity=demands[payers][suit])
        self._residual: Any = networkx.flow.preflow_push(graph, _SOURCE, _SINK)
        asked = sum(cost.total for cost in demands.values())
        self.short: int = asked - self._residual.graph["flow_value"]

    def pay(self, ledger: Ledger) -> dict[int, Payment]:
        """Take the cards that flow, challenge by challenge. Nothing may be short."""
        arriving = {
            self._nodes[n]: [
                (self._nodes[pile], edge["flow"])
                for pile, edge in self._residual.pred[n].items()
                if edge["flow"] > 0
            ]
            for n in range(self._first_demand, len(self._nodes))
        }
        payments: dict[int, Payment] = {}
        for key, (cost, payers, _) in self._challenges.items():
            payments[key] = ()
            for suit, owed in cost.items():
                while owed:
                    (people, pile), count = arriving[payers, suit].pop()
                    if count > owed:
                        arriving[payers, suit].append(((people, pile), count - owed))
                    payments[key] += ledger.take(pile, people, min(count, owed))
                    owed -= min(count, owed)
        return payments

    def bottlenecks(self) -> tuple[Bottleneck, ...]:
        """Return the groups of challenges that go short.

        They are the far side of the minimum cut, in parts that share no cards.
        """
        import networkx

        residual = self._residual
        spare = networkx.subgraph_view(
            residual, filter_edge=lambda a, b: residual[a][b]["flow"] < residual[a][b]["capacity"]
        )
        starved = residual.subgraph(networkx.ancestors(spare, _SINK))
        asking: dict[Node, list[int]] = defaultdict(list)
        for key, (cost, payers, _) in self._challenges.items():
            for suit, _count in cost.items():
                asking[payers, suit].append(key)
        found = []
        for part in networkx.weakly_connected_components(starved):
            edges = {self._nodes[n]: residual[n][_SINK] for n in part if n >= self._first_demand}
            found.append(
                Bottleneck(
                    tuple(sorted({key for demand in edges for key in asking[demand]})),
                    sum((Cards.of(suit, e["capacity"]) for (_, suit), e in edges.items()), Cards()),
                    union(payers for payers, _ in edges),
                    sum(edge["capacity"] - edge["flow"] for edge in edges.values()),
                )
            )
        return tuple(sorted(found, key=lambda part: (part.challenges, str(part.asked))))


def maximum_flow(
    ledger: Ledger, challenges: Mapping[int, Challenge], steps: StepBudget
) -> Flow | None:
    """Find the maximum flow from the ledger's cards to the challenges' costs.

    Return None if it would take more steps than are left. People who may pay for the same
    challenges are pooled.
    """
    demands = demands_of(challenges)
    size = sum(payers.bit_count() for payers in demands)
    if not steps.spend(_STEPS_TO_START + len(demands) + size // _MEMBERS_TO_A_STEP):
        return None
    rights: dict[int, list[int]] = defaultdict(list)
    for n, payers in enumerate(demands):
        for person in members(payers):
            rights[person].append(n)
    groups: dict[tuple[int, ...], People] = defaultdict(int)
    for person, numbers in rights.items():
        groups[tuple(numbers)] |= 1 << person
    asked = [(payers, cost.items()) for payers, cost in demands.items()]
    if not steps.spend(sum(2 * len(asked[n][1]) + 1 for numbers in groups for n in numbers)):
        return None
    piles: dict[Node, int] = {}
    feeds: dict[Node, list[Node]] = {
        (payers, suit): [] for payers, suits in asked for suit, _ in suits
    }
    for shared, people in groups.items():
        held = dict(ledger.pool(people).items())
        for payers, suits in (asked[n] for n in shared):
            for suit, _ in suits:
                for pile in dict.fromkeys((suit, Suit.SPADES)):
                    if pile in held:
                        piles[people, pile] = held[pile]
                        feeds[payers, suit].append((people, pile))
    return Flow(challenges, piles, feeds)
