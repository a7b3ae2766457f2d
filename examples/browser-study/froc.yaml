# yaml-language-server: $schema=../../docs/browser-study.schema.json
name: Example FROC
title: Find the lung lesions
paradigm: froc
trial: out
training: 2
acceptance_radius_mm: 12
view: {mode: volume, window: [0, 3], fusion: true, mip: true}
design: {washout_days: 0}
