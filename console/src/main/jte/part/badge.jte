@import dev.tenantry.console.web.Tone
@param Tone tone
@param String text
<span class="badge ${tone.name()}"><span aria-hidden="true">${tone.sign}</span> ${text}</span>
