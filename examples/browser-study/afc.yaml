# yaml-language-server: $schema=../../docs/browser-study.schema.json
name: Example AFC
title: Which slice has the lesion?
paradigm: afc
trial: out
training: 2
view: {mode: slice, window: [0, 3], cue: true}
# No washout, so that the example can be read in one sitting. A real study needs one; the default is 14 days.
design: {washout_days: 0}
