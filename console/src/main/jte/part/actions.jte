@import dev.tenantry.console.web.Link
@import java.util.List
@param List<Link> actions
<div class="actions">
  @for(var action : actions)
    <a class="button" href="${action.href()}">${action.text()}</a>
  @endfor
</div>
