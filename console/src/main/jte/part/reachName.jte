@import dev.tenantry.console.pages.ReachPicture
@import dev.tenantry.console.web.Visit
@param String name
@param int x
@param int y
@param String anchor
@if(Visit.isName(name))
  <a href="/isolation?tenant=${name}"><text x="${x}" y="${y + 5}" text-anchor="${anchor}">${ReachPicture.label(name)}</text></a>
@else
  <text class="many" x="${x}" y="${y + 5}" text-anchor="${anchor}">${ReachPicture.label(name)}</text>
@endif
