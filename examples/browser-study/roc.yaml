# yaml-language-server: $schema=../../docs/browser-study.schema.json
name: Example ROC
title: Is there a lung lesion?
paradigm: roc
trial: out
training: 2
scale: 100
box: true
view: {mode: planes, window: [0, 3]}
design: {washout_days: 0}
