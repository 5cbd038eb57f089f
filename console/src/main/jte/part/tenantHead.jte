@import dev.tenantry.console.pages.TenantHead
@param TenantHead head
!{var tenant = head.tenant();}
<div class="heading">
  <div>
    <h1>${head.name()}</h1>
    <p class="facts">
      @if(tenant.readableSpec().isPresent() && tenant.spec().displayName() != null)
        <bdi>${tenant.spec().displayName()}</bdi>
      @endif
      <span>${tenant.className().map(name -> "Class " + name).orElse("No class")}</span>
      @if(tenant.parent().isPresent())
        <span>Department ${tenant.parent().get()}</span>
      @endif
    </p>
  </div>
  @template.part.actions(actions = head.actions())
</div>
<nav class="tabs" aria-label="Tenant">
  @for(var tab : head.tabs())
    <a href="${tab.href()}" aria-current="${tab.text().equals(head.tab()) ? "page" : "false"}">${tab.text()}</a>
  @endfor
</nav>
