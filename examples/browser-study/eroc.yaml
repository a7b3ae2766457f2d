# yaml-language-server: $schema=../../docs/browser-study.schema.json
name: Example EROC
title: Find and measure the lung lesions
paradigm: eroc
trial: out
training: 2
acceptance_radius_mm: 12
measurement: {name: Diameter in mm, utility: relative-within(0.3), truth: diameter_mm}
view: {mode: volume, window: [0, 3], fusion: true}
design: {washout_days: 0}
