@import org.merit.reader.page.Field
@import org.merit.reader.page.StudyFields
@param org.merit.reader.page.Form form
@for(Field.Group group : StudyFields.GROUPS)
  <section class="card settings">
    <h2>${group.title()}</h2>
    <div class="fields">
      @for(Field field : form.fields(group))
        !{String value = form.value(field.name());}
        !{boolean fixed = form.fixed().contains(field.name());}
        !{String invalid = form.blames(field) ? "true" : null;}
        <div class="field ${field.type().name().toLowerCase(java.util.Locale.ROOT)} of-${field.id()}" data-paradigms="${field.paradigms().isEmpty() ? null : String.join(" ", field.paradigms())}">
          @if(field.type() == Field.Type.CHECK)
            <label><input type="checkbox" id="${field.id()}" name="${field.name()}" value="true" checked="${value.equals("true")}" disabled="${fixed}"> ${field.label()}</label>
          @else
            <label for="${field.id()}">${field.label()}</label>
            @if(field.type() == Field.Type.CHOICE)
              <select id="${field.id()}" name="${field.name()}" disabled="${fixed}" aria-invalid="${invalid}">
                @for(var option : field.options().entrySet())
                  <option value="${option.getKey()}" selected="${option.getKey().equals(value)}">${option.getValue()}</option>
                @endfor
              </select>
            @elseif(field.type() == Field.Type.LINES)
              <textarea id="${field.id()}" name="${field.name()}" rows="5" disabled="${fixed}" aria-invalid="${invalid}">${value}</textarea>
            @else
              <input id="${field.id()}" name="${field.name()}" value="${value}" placeholder="${form.fixed().isEmpty() ? field.example() : null}" inputmode="${field.type() == Field.Type.NUMBER ? "decimal" : null}" autocomplete="off" disabled="${fixed}" aria-invalid="${invalid}">
            @endif
          @endif
          @if(!field.note().isEmpty() && form.fixed().isEmpty())
            <p class="note">${field.note()}</p>
          @endif
        </div>
      @endfor
    </div>
  </section>
@endfor
