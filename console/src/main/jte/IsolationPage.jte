@import dev.tenantry.console.pages.IsolationPage
@import dev.tenantry.console.web.Link
@import dev.tenantry.console.web.Tone
@import dev.tenantry.console.web.Wording
@import dev.tenantry.inspect.verify.Finding
@import dev.tenantry.inspect.verify.Standing
@import dev.tenantry.inspect.verify.Verification
@import java.util.List
@param IsolationPage page
<div class="heading">
  <div>
    <h1>Isolation</h1>
    <p class="facts">
      @if(page.only().isEmpty())
        <span>${Wording.count(page.tenants().size(), "tenant")}</span>
      @else
        <span>Only the ways into <a href="${Link.tenant(page.only())}">${page.only()}</a> and out of it</span>
        <a href="/isolation">Show all tenants</a>
      @endif
    </p>
  </div>
  @if(!page.tenants().isEmpty())
    <form class="actions" method="post">
      <input type="hidden" name="tenant" value="${page.only()}">
      <button name="action" value="download">Download a report</button>
      <button class="primary">Run verify</button>
    </form>
  @endif
</div>
<div id="result" tabindex="-1">
  @if(page.evidence().isPresent())
    !{var report = page.evidence().get();}
    @template.part.say(tone = Tone.of(Standing.of(report.verdict())), heading = "Verify: " + Standing.of(report.verdict()).words, text = report.summary() + ". Access, admission, network and quota, as of " + report.time() + ". This result does not follow later changes.")
  @endif
</div>
<section class="card">
  <h2>Who can reach whom</h2>
  @if(page.tenants().isEmpty())
    @template.part.empty(heading = "There are no tenants yet", text = "Once there are two, this shows every way from one to the other.")
  @elseif(page.picture().lines().isEmpty())
    @template.part.empty(heading = "No way between tenants was found", text = "Each link, shared service or stray opening would be a line here.")
  @else
    @template.part.reach(picture = page.picture())
  @endif
  <p class="aside">${page.evidence().isPresent() ? "By network and by access." : "By the network alone, as NetworkPolicies allow it. Run verify to test access, admission and quota too."} A tenant without a line has no opening there. No packet is sent: <code>tenantry verify --probe</code> does that.</p>
</section>
@if(!page.findings().isEmpty())
  <section class="card">
    <h2>Findings</h2>
    <div class="scroll" role="region" aria-label="Findings" tabindex="0">
      <table>
        <thead><tr><th scope="col">Result</th><th scope="col">Tenants</th><th scope="col">What was found</th></tr></thead>
        <tbody>
        @for(var finding : page.findings().stream().limit(IsolationPage.MOST_FINDINGS).toList())
          <tr>
            <td>@template.part.badge(tone = Tone.of(finding.standing()), text = finding.standing().words)<small>${finding.area().name()}: ${finding.check()}</small></td>
            <td>${finding.parties().replace("->", "→").replace(Finding.ALL, "every tenant")}</td>
            <td class="wide">${Wording.sentence(finding.message())}@if(finding.remedy() != null)<small><b>What to do:</b> ${finding.remedy()}</small>@endif</td>
          </tr>
        @endfor
        </tbody>
      </table>
    </div>
    @if(page.findings().size() > IsolationPage.MOST_FINDINGS)
      <p class="aside">These are the worst ${IsolationPage.MOST_FINDINGS} of ${page.findings().size()}. The report has all.</p>
    @endif
  </section>
@endif
@template.part.gaps(gaps = page.evidence().map(Verification::notCovered).orElse(List.of()), heading = "Not covered")
