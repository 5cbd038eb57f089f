@import dev.tenantry.console.web.Tone
@param Tone tone
@param String heading
@param String text
@param String advice = ""
<div class="say ${tone.name()}">
  <span aria-hidden="true">${tone.sign}</span>
  <div>
    <strong>${heading}</strong>
    <p class="as-typed">${text}</p>
    @if(!advice.isEmpty())
      <p class="advice"><b>What to do:</b> ${advice}</p>
    @endif
  </div>
</div>
