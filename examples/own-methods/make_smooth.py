"""Writes smooth.onnx: one 3 x 3 x 3 convolution with binomial weights. It needs the onnx package."""

from pathlib import Path

import onnx
from onnx import TensorProto, helper

taps = (0.25, 0.5, 0.25)
weights = [z * y * x for z in taps for y in taps for x in taps]
shape = ["n", 1, "z", "y", "x"]
graph = helper.make_graph(
    [helper.make_node("Conv", ["image", "weights"], ["smooth"], pads=[1] * 6)],
    "smooth",
    [helper.make_tensor_value_info("image", TensorProto.FLOAT, shape)],
    [helper.make_tensor_value_info("smooth", TensorProto.FLOAT, shape)],
    [helper.make_tensor("weights", TensorProto.FLOAT, [1, 1, 3, 3, 3], weights)],
)
model = helper.make_model(graph, ir_version=8, opset_imports=[helper.make_opsetid("", 17)])
onnx.checker.check_model(model)
onnx.save(model, Path(__file__).with_name("smooth.onnx"))
