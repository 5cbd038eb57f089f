@import dev.tenantry.console.web.Tone
@import dev.tenantry.console.web.Wording
@import dev.tenantry.inspect.overview.Overview
@import java.time.Instant
@param Overview overview
@param boolean resolved
@param Instant now
<section class="card">
  <h2>People</h2>
  @if(!resolved)
    <p class="aside">Not known while its spec cannot be worked out. Whoever had access keeps it, and Access lists them.</p>
  @elseif(overview.owners().isEmpty() && overview.members().isEmpty())
    <p class="aside">It names no owners or members, so only platform admins can work in it.</p>
  @endif
  <ul class="rows">
    @for(var owner : overview.owners())
      <li><div><bdi>${Wording.nameOf(owner)}</bdi><small>${owner.kind().name()} · ${String.join(", ", owner.clusterRoles())}</small></div><span>Owner</span></li>
    @endfor
    @for(var member : overview.members())
      <li>
        <div><bdi>${Wording.nameOf(member)}</bdi><small>${member.kind().name()} · ${String.join(", ", member.clusterRoles())}${member.environments().isEmpty() ? "" : " in " + String.join(", ", member.environments())}</small></div>
        @if(member.end().isPresent())
          <span class="aside">${member.end().get().isAfter(now) ? "ends" : "ended"} @template.part.time(at = member.end().get(), now = now)</span>
        @endif
        <span>Member</span>
      </li>
    @endfor
    @for(var guest : overview.guests().stream().limit(50).toList())
      <li><div><bdi>${guest.name()}</bdi><small>${guest.kind()} · ${guest.role()} in ${guest.namespace()}</small></div>@template.part.badge(tone = Tone.warn, text = "Outsider")</li>
    @endfor
    @if(overview.guests().size() > 50)
      <li class="aside">And ${overview.guests().size() - 50} more outsiders, under Access.</li>
    @endif
  </ul>
</section>
