@param java.util.Map<String, String> facts
<dl>
  @for(var fact : facts.entrySet())
    <dt>${fact.getKey()}</dt><dd>${fact.getValue()}</dd>
  @endfor
</dl>
