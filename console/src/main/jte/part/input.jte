@import dev.tenantry.console.forms.Input
@param Input input
@param String value
!{var id = "field-" + input.name();}
!{var hint = input.hint().isEmpty() ? null : id + "-hint";}
<div class="field">
  <label for="${id}">${input.label()}@if(!input.required() && input.type() != Input.Type.select) <span class="aside">(optional)</span>@endif</label>
  @if(input.type() == Input.Type.select)
    <select id="${id}" name="${input.name()}">
      @if(!input.required())
        <option value="">${input.blank()}</option>
      @endif
      @for(var choice : input.choices())
        <option selected="${choice.equals(value)}">${choice}</option>
      @endfor
    </select>
  @elseif(input.type() == Input.Type.yaml || input.type() == Input.Type.lines)
    <%-- A browser drops a line break that follows the tag, which would shift the lines that messages name. --%>
    <textarea id="${id}" name="${input.name()}" rows="${input.type() == Input.Type.yaml ? 22 : 3}" spellcheck="false" required="${input.required()}" aria-describedby="${hint}">${"\n" + value}</textarea>
  @else
    <input id="${id}" name="${input.name()}" type="${input.type() == Input.Type.time ? "datetime-local" : "text"}" value="${value}" spellcheck="false" required="${input.required()}" aria-describedby="${hint}">
  @endif
  @if(hint != null)
    <small id="${hint}">${input.hint()}</small>
  @endif
</div>
