# What a department's owners may write in its sub-tenants. It lists what is open, so a new field is closed until it is
# listed here. LeadPlanner gives them the verb that tells who leads what.
variables:
  - name: unjudged
    expression: "!variables.ofASubTenant || $isOperator || variables.byTheControlPlane || $isAdmin"
  - name: before
    expression: "(oldObject == null ? object : oldObject).spec"
  - name: after
    expression: "(object == null ? oldObject : object).spec"
  - name: leadsBefore
    expression: >-
      authorizer.group('tenantry.dev').resource('tenantclasses')
        .name(variables.before.parent + '/' + variables.before.?className.orValue('')).check('lead').allowed()
  - name: leadsAfter
    expression: >-
      variables.after.?parent == variables.before.?parent
      && (variables.after.?className == variables.before.?className
        || authorizer.group('tenantry.dev').resource('tenantclasses')
          .name(variables.before.parent + '/' + variables.after.?className.orValue('')).check('lead').allowed())
  # What the schema stores where nothing is written.
  - name: untouched
    expression: >-
      oldObject != null && object != null ? oldObject.spec : dyn({
        'podSecurity': dyn({'enforce': 'baseline'}),
        'networkIsolation': dyn({'mode': dyn('Tenant'), 'required': dyn(false)}),
        'deletionPolicy': dyn('Retain')})
  - name: closedFields
    expression: >-
      (variables.after.filter(field, variables.after[?field] != variables.untouched[?field])
        + variables.untouched.filter(field, !(field in variables.after)))
        .filter(field, !(field in ['displayName', 'className', 'parent', 'owners', 'members', 'quota', 'cordoned']))
      + variables.after.?quota.orValue({})
        .filter(field, field != 'hard' && variables.after.quota[?field] != variables.untouched.?quota[?field])
        .map(field, 'quota.' + field)
  - name: closedPeople
    expression: >-
      ['owners', 'members'].filter(list, variables.after[?list].orValue([]).exists(person,
        !(person in variables.untouched[?list].orValue([]))
        && (person.exists(field, !(field in ['kind', 'name', 'namespace', 'clusterRoles', 'environments', 'expires']))
          || person.?clusterRoles.orValue([]).exists(role, !(role in ['admin', 'edit', 'view']))
          || person.name.startsWith('system:'))))
validations:
  - expression: variables.unjudged || variables.leadsBefore && variables.leadsAfter
    message: >-
      only a platform admin, or an owner of its department, can write a sub-tenant; an owner must keep its parent, and give
      it one of the department's subTenants.classes

  - expression: >-
      variables.unjudged || oldObject != null || object.metadata.name.startsWith(object.spec.parent + '-')
    message: a sub-tenant's name must start with its department's name and a hyphen

  # A message cannot ask the authorizer.
  - expression: variables.unjudged || object == null || size(variables.closedFields) == 0
    messageExpression: >-
      !variables.ofASubTenant ? '' : 'only a platform admin can set spec.' + variables.closedFields.map(field, string(field)).join(', spec.')
    message: only a platform admin can set this field of a sub-tenant

  # Made again, it would have its namespaces back without them.
  - expression: variables.unjudged || object != null || size(variables.closedFields) == 0 && size($oldLabels) == 0
    message: only a platform admin can delete this sub-tenant, as its labels or its spec hold what a platform admin has set

  # The schema lets such a name pass, but the team would have no spec to go by, and so follow its class no more.
  - expression: >-
      variables.unjudged || object == null || ['owners', 'members'].all(list, variables.after[?list].orValue([]).all(person,
        person.kind != 'ServiceAccount' || !person.name.matches('[.][-.]|-[.]')))
    message: one of the owners or members is not a ServiceAccount's name

  - expression: variables.unjudged || object == null || size(variables.closedPeople) == 0
    message: a department's owners can give only the roles admin, edit and view, and to no name that starts with "system:"

  # Policies and replications select on labels, templates read annotations, and the finalizer takes access away.
  - expression: >-
      variables.unjudged || object == null
      || $changedKeys.all(k, k in ['kubectl.kubernetes.io/last-applied-configuration', 'tenantry.dev/reconcile-requested']
          && $newLabels[?k] == $oldLabels[?k])
        && ['finalizers', 'ownerReferences'].all(field,
          dyn(object.metadata)[?field].orValue([]) == (oldObject == null ? dyn([]) : dyn(oldObject.metadata)[?field].orValue([])))
    message: only a platform admin can change the labels, annotations, finalizers or ownerReferences of a sub-tenant
