@import dev.tenantry.console.pages.ViolationsPage
@import dev.tenantry.console.web.Link
@import dev.tenantry.console.web.Tone
@import dev.tenantry.console.web.Wording
@import dev.tenantry.inspect.overview.LiveAudit
@param ViolationsPage page
!{var offenders = page.audit().offenders();}
@template.part.tenantHead(head = page.head())
@if(offenders.isEmpty() && page.counted() > 0 && !page.audit().notJudged().isEmpty())
  @template.part.empty(heading = "The last audit counted " + Wording.count(page.counted(), "object") + " against the rules", text = "None is among what you may judge. A platform admin sees them here, and so will you once the cluster has a CRD for policy reports.")
@elseif(offenders.isEmpty())
  @template.part.empty(heading = "No violations found", text = "Whatever could be judged would be admitted again today.")
@else
  <section class="card">
    <h2>${Wording.count(offenders.size(), "object")} against today's rules</h2>
    <p class="aside">They keep running. One that would be refused fails when it is next created or changed, and so do its new Pods.</p>
    <div class="scroll" role="region" aria-label="Violations" tabindex="0">
      <table>
        <thead><tr><th scope="col">Object</th><th scope="col">Result</th><th scope="col">Why, and the fix</th></tr></thead>
        <tbody>
        @for(var offender : offenders.stream().limit(ViolationsPage.MOST).toList())
          <tr>
            <th scope="row">${offender.object().kind()} ${offender.object().name()}<small><a href="${Link.namespace(offender.object().namespace())}">${offender.object().namespace()}</a></small></th>
            <td>@template.part.badge(tone = offender.refused() ? Tone.bad : Tone.warn, text = offender.refused() ? "Would be refused" : "Warned of")</td>
            <td class="wide">
              @for(var breach : offender.breaches())
                <p>${breach.message()}<small><b>Fix:</b> ${LiveAudit.fixFor(breach)}</small></p>
              @endfor
            </td>
          </tr>
        @endfor
        </tbody>
      </table>
    </div>
    @if(offenders.size() > ViolationsPage.MOST)
      <p class="aside">These are the first ${ViolationsPage.MOST}. <code>tenantry audit</code> lists all.</p>
    @endif
  </section>
@endif
@template.part.gaps(gaps = page.audit().notJudged(), heading = "Not judged")
