@import dev.tenantry.console.pages.ReachPicture
@import dev.tenantry.console.web.Tone
@import dev.tenantry.console.web.Wording
@param ReachPicture picture
<div class="scroll" role="region" aria-label="Picture of who can reach whom" tabindex="0">
  <svg class="reach" viewBox="0 0 ${ReachPicture.WIDTH} ${picture.height()}" role="group" aria-label="Callers on the left, and whom they reach on the right. The table of findings says the same.">
    <marker id="tip" viewBox="0 0 8 8" refX="6" refY="4" markerWidth="8" markerHeight="8" markerUnits="userSpaceOnUse"><path d="M0 0 8 4 0 8z"/></marker>
    <text class="side" x="${ReachPicture.LEFT - 10}" y="20" text-anchor="end">From</text>
    <text class="side" x="${ReachPicture.RIGHT + 10}" y="20">To</text>
    @for(var line : picture.lines())
      <path class="way ${Tone.of(line.standing()).name()}" d="${picture.path(line)}" marker-end="url(#tip)"><title>${ReachPicture.label(line.from())} to ${ReachPicture.label(line.to())}: ${line.standing().words}</title></path>
    @endfor
    @for(var name : picture.callers())
      @template.part.reachName(name = name, x = ReachPicture.LEFT - 10, y = picture.y(picture.callers(), name), anchor = "end")
    @endfor
    @for(var name : picture.called())
      @template.part.reachName(name = name, x = ReachPicture.RIGHT + 10, y = picture.y(picture.called(), name), anchor = "start")
    @endfor
  </svg>
</div>
<ul class="inline legend">
  <li><svg aria-hidden="true"><path class="way plain" d="M0 5h32"/></svg> Open by intent</li>
  <li><svg aria-hidden="true"><path class="way warn" d="M0 5h32"/></svg> Not proven closed</li>
  <li><svg aria-hidden="true"><path class="way bad" d="M0 5h32"/></svg> Open, and nobody asked for it</li>
  @if(picture.leftOut() > 0)
    <li>${Wording.count(picture.leftOut(), "more line")} would not fit. Choose a tenant to see all of its own.</li>
  @endif
</ul>
