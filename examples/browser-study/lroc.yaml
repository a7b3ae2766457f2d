# yaml-language-server: $schema=../../docs/browser-study.schema.json
name: Example LROC
title: Where is the lesion most likely to be?
paradigm: lroc
trial: out
training: 2
acceptance_radius_mm: 12
view: {mode: volume, window: [0, 3]}
design: {washout_days: 0}
