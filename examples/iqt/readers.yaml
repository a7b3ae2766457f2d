# yaml-language-server: $schema=../../docs/browser-study.schema.json
name: Low-dose lung
title: Find the lung lesions
paradigm: froc
trial: out
training: 2
acceptance_radius_mm: 10
view: {mode: volume, window: [0, 3], fusion: true, mip: true}
