@import org.merit.core.result.Claim
@param Claim claim
<section class="claim">
  <h2>Claim</h2>
  <p class="note">In the form of the RELAINCE guidelines (Jha et al., J Nucl Med 2022; 63:1288).</p>
  <dl>
    <dt>Class of evaluation</dt><dd>${claim.level().text()}</dd>
    <dt>Clinical task</dt><dd>${claim.task()}</dd>
    <dt>Population</dt><dd>${claim.population()}</dd>
    <dt>Imaging process</dt><dd>${claim.imaging()}</dd>
    <dt>Information extracted by</dt><dd>${claim.extraction()}</dd>
    <dt>Figure of merit</dt><dd>${claim.finding()}</dd>
    <dt>Reference standard</dt><dd>${claim.referenceStandard()}</dd>
    <dt>Limits</dt><dd>${claim.limits()}</dd>
  </dl>
</section>
