@import org.merit.report.figure.Figure
@param Figure figure
<%-- A drawing's text was escaped as it was drawn. --%>
<figure class="drawn">
  <figcaption><b>${figure.title()}</b> <span>${figure.caption()}</span></figcaption>
  <div class="legend">
    @for(var key : figure.legend())
      $unsafe{key.element("Legend")}
    @endfor
  </div>
  <div class="panels">
    @for(var panel : figure.panels())
      <div class="${panel.width() > 700 ? "wide" : null}">$unsafe{panel.element(figure.title())}</div>
    @endfor
  </div>
</figure>
