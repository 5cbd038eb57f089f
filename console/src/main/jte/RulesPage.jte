@import dev.tenantry.common.Few
@import dev.tenantry.console.pages.RulesPage
@param RulesPage page
@template.part.tenantHead(head = page.head())
@if(page.groups().isEmpty())
  @template.part.empty(heading = "No rules to show", text = "Rules hold in namespaces, and this tenant has none yet that you may read.")
@endif
@for(var group : page.groups().entrySet())
  <section class="card">
    <h2>In ${Few.of(group.getValue())}</h2>
    @template.part.allowances(allowances = group.getKey(), label = "Rules in " + group.getValue().get(0))
  </section>
@endfor
@template.part.gaps(gaps = page.notShown())
