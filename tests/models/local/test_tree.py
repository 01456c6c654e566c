import torch
from hypothesis import given
from hypothesis import strategies as st

from fairstress.models.local.attention import Cache, _split_tiles
from fairstress.models.local.tree import ROOT, Tree

PROMPTS = st.lists(st.lists(st.integers(0, 2), min_size=1, max_size=12), min_size=1, max_size=15)


def line(tree, node):
    return [] if node == ROOT else [*line(tree, tree.parents[node]), node]


@given(PROMPTS, st.integers(0, 40), st.randoms(use_true_random=False))
def test_held_prompts_stay_whole_and_released_ones_free_every_node(prompts, capacity, random):
    tree, held, most = Tree(capacity), {}, capacity
    for prompt in prompts:
        held[tree.add(prompt)] = prompt
        most = max(most, len(tree))
        assert len(tree.tokens) <= most
        if random.random() < 0.4:
            node = random.choice(list(held))
            tree.release(node)
            del held[node]
        for node, tokens in held.items():
            assert [tree.tokens[n] for n in line(tree, node)] == tokens
            assert tree.positions[node] == len(tokens) - 1
        assert len(tree) == len({n for node in held for n in line(tree, node)})
    for node in held:
        tree.release(node)
    assert len(tree) == 0


@given(PROMPTS)
def test_sorted_prompts_share_every_prefix_even_with_released_ones(prompts):
    tree, distinct = Tree(capacity=200), sorted(set(map(tuple, prompts)))
    for prompt in distinct:
        tree.release(tree.add(prompt))
    assert len(tree.pending) == len({p[: end + 1] for p in distinct for end in range(len(p))})


def test_the_slots_released_longest_ago_are_reused_first():
    tree = Tree(capacity=6)
    for prompt in ([1, 1, 1], [2, 2, 2], [3, 3]):
        tree.release(tree.add(prompt))
    tree.pending.clear()
    tree.add([2, 2, 2, 9])
    assert [tree.tokens[node] for node in tree.pending] == [9]


@given(PROMPTS, st.integers(1, 9), st.integers(0, 20))
def test_a_token_attends_to_its_ancestors_and_to_nothing_else(prompts, height, cached):
    tree = Tree()
    for prompt in prompts:
        tree.add(prompt)
    nodes = tree.pending[cached:]
    seen = [
        set(tile.keys[row].tolist())
        for tile in _split_tiles(tree, nodes, height)
        for row in tile.mask
    ]
    assert seen == [set(line(tree, node)) for node in nodes]


def test_the_cache_starts_with_no_spare_slots_and_keeps_its_states_as_it_grows():
    cache, name, states = Cache(), (0, "keys"), torch.arange(4.0).view(1, 1, 2, 2)
    assert len(cache.write(name, torch.tensor([0, 99]), states, 100)) == 100
    store = cache.write(name, torch.tensor([1, 100]), -states, 101)
    assert len(store) == 150
    assert store[[0, 99, 1, 100], 0].tolist() == [[0, 1], [2, 3], [0, -1], [-2, -3]]
