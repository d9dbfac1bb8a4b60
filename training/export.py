"""Converts between torch's networks and the file of weights that ships."""

from array import array
from pathlib import Path

import torch
from torch import Tensor

from corazones.players.network.matrices import matrix
from corazones.players.network.model import ROLLOUT_POLICY, SHIPPED, Model
from corazones.players.network.weights import Layer, Network, Settings, write_networks

from .models import Networks, Stack

# Weights of 7 bits play as well as those of 32, and the zip compresses the unused eighth bit.
LEVELS = 63


def export(networks: Networks, path: Path, settings: Settings) -> None:
    guesser = networks.guesser
    write_networks(
        path,
        {
            "expert": rounded(networks.expert),
            ROLLOUT_POLICY: rounded(networks.understudy),
            "guesser": rounded(guesser.stack),
            "memory": tuple(
                rounded_layer(table.flatten(0, 1).T, torch.zeros(table.shape[2]), False, 127)
                for table in (guesser.remember, guesser.recall)
            ),
            "chances": rounded(networks.chances, 127),
        },
        settings,
    )


def rounded(stack: Stack, levels: int = LEVELS) -> Network:
    last = stack.linears[-1]
    return tuple(rounded_layer(it.weight, it.bias, it is not last, levels) for it in stack.linears)


def rounded_layer(weight: Tensor, bias: Tensor, relu: bool, levels: int) -> Layer:
    weight = weight.detach().cpu()
    scales = weight.abs().amax(1).clamp(min=1e-9) / levels
    whole = (weight.T / scales).round().to(torch.int8).contiguous().numpy().tobytes()
    outputs, inputs = weight.shape
    return Layer(
        inputs, outputs, relu, whole, array("f", scales.tolist()), array("f", bias.tolist())
    )


def load_stack(name: str, model: Model = SHIPPED) -> Stack:
    """A network of a model, by default of the one that ships."""
    layers = model.network(name)
    stack = Stack(layers[0].inputs, *(layer.outputs for layer in layers))
    for linear, layer in zip(stack.linears, layers, strict=True):
        linear.weight.data = torch.tensor(matrix(layer)).T.contiguous()
        linear.bias.data = torch.tensor(layer.biases)
    return stack
