# Reads a trial's lesions.csv and cases.csv. Deals the patients into three groups, and SIMULATES their survival.
#
# The hazard follows how uneven the tumour truly is: its true SUVpeak over its true SUVmean. It rises e-fold for each
# 0.15 of that ratio, and at 1.8 the median survival is 24 months. Follow-up ends evenly between 24 and 60 months.

# Park and Miller's generator, since rand() differs from one awk to another.
function uniform() {
  state = (16807 * state) % 2147483647
  return state / 2147483647
}

BEGIN {
  state = 123456789
  outcomes = out "/simulated-outcomes.csv"
  print "case,time,event" >outcomes
  print "case,image,seed_x_mm,seed_y_mm,seed_z_mm" >(out "/all.csv")
  split("screening centre-a centre-b", groups, " ")
  for (g in groups) print "case,image,mask" >(out "/" groups[g] ".csv")
}

FNR == 1 {
  for (i = 1; i <= NF; i++) at[$i] = i
  next
}

FILENAME ~ /lesions\.csv$/ {
  hazard = log(2) / 24 * exp(($at["suv_peak"] / $at["suv_mean"] - 1.8) / 0.15)
  death = -log(uniform()) / hazard
  last = 24 + 36 * uniform()
  printf "%s,%.4f,%d\n", $at["case"], (death < last ? death : last), (death < last) >outcomes
  next
}

{
  id = $at["case"]
  row = id ",trial/images/" $at["image"]
  print row "," $at["x_mm"] "," $at["y_mm"] "," $at["z_mm"] >(out "/all.csv")
  print row ",masks/" id ".nii.gz" >(out "/" groups[id + 0 <= 15 ? 1 : id + 0 <= 105 ? 2 : 3] ".csv")
}
