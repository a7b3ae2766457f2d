"""Gives each voxel the median of itself and its six neighbours: median.py INPUT.nii OUTPUT.nii

A trial's image is little-endian float32 NIfTI-1 with x running fastest, so the standard library is enough to read it.
"""

import struct
import sys
from pathlib import Path

source, target = map(Path, sys.argv[1:])
content = source.read_bytes()
nx, ny, nz = struct.unpack_from("<3h", content, 42)
start = int(struct.unpack_from("<f", content, 108)[0])
voxels = struct.Struct(f"<{nx * ny * nz}f")
suv = voxels.unpack_from(content, start)

filtered = list(suv)
steps = (0, -1, 1, -nx, nx, -nx * ny, nx * ny)
for z in range(1, nz - 1):
    for y in range(1, ny - 1):
        row = (z * ny + y) * nx
        for at in range(row + 1, row + nx - 1):
            filtered[at] = sorted([suv[at + step] for step in steps])[3]

# The input's header keeps the output on the same voxels.
target.write_bytes(content[:start] + voxels.pack(*filtered))
