package dev.tenantry.cli;

import dev.tenantry.sandbox.Sandbox;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;

/** The demo's script. It goes with {@code examples/}. */
record Demo(Sandbox sandbox, Narrator show) {
    private static final String POD = " run web --image=registry.k8s.io/pause:3.10";

    boolean play(Path examples) {
        show.heading("A platform admin applies the examples");
        show.run(
                true,
                "tenant.tenantry.dev/solar serverside-applied",
                "apply",
                "--server-side",
                "--force-conflicts",
                "-f",
                examples.toString());
        show.allowed("wait --for=condition=Ready tenants --all --timeout=60s", "condition met");
        show.allowed("wait --for=condition=Ready tenantpolicies --all --timeout=60s", "condition met");
        show.allowed("get tenants", "Active");
        selfService();
        gateway();
        isolation();
        choices();
        quota();
        replication();
        registry(examples);
        guardrails();
        fleet(examples);
        tighten(examples);
        previews();
        outage();
        return show.allAsExpected();
    }

    private void selfService() {
        show.heading("alice owns solar, and bob owns wind. They help themselves");
        show.allowed("--as=alice create namespace solar-lab", "created");
        show.await("--as=alice -n solar-lab" + POD + " --dry-run=server");
        show.allowed("--as=alice -n solar-lab" + POD + " -o=jsonpath={.spec.nodeSelector}", "\"pool\":\"solar\"");
        show.refused("--as=alice create namespace solar-one-more", "reached its limit of 3 namespaces");
        show.refused("--as=bob create namespace solar-mine", "with the prefix \"wind-\"");
        show.allowed("--as=bob create namespace wind-lab", "created");
    }

    private void gateway() {
        show.heading("Through the gateway they list what is theirs, with no more rights than before");
        show.refused("--as=alice get namespaces", "cannot list resource \"namespaces\"");
        show.allowedThroughGateway("alice", "get namespaces", "solar-lab");
        show.allowedThroughGateway("alice", "get pods -A", "web");
    }

    private void isolation() {
        show.heading("Neither gets out of their tenant");
        show.refused("--as=bob -n solar-dev get secrets", "cannot list resource \"secrets\"");
        show.refused(
                "--as=bob label namespace wind-main tenantry.dev/tenant=solar --overwrite", "only a platform admin");
        show.refused("--as=bob label namespace wind-main pod-security.kubernetes.io/enforce-", "only a platform admin");
        show.allowed(
                "get tenant wind -o=jsonpath={.status.conditions[?(@.type==\"NetworkPolicyEnforced\")].message}",
                "no known network plugin");
        show.refused("--as=bob -n wind-main delete networkpolicy tenantry-isolation", "what Tenantry manages");
        show.refused("--as=bob -n wind-main" + POD + " --privileged", "violates PodSecurity");
    }

    private void choices() {
        show.heading("TenantPolicies curate their choices");
        show.allowed("--as=bob -n wind-main run app --image=ghcr.io/wind/app:1", "created");
        show.refused("--as=bob -n wind-main run other --image=ghcr.io/solar/app:1", "limits image to \"ghcr.io/wind\"");
        show.allowed(
                "--as=alice -n solar-prod create ingress shop --class=mine --rule=shop.solar.example.com/=shop:80",
                "recommends ingress-class");
    }

    private void quota() {
        show.heading("wind's namespaces share one budget, and any of them may use all that is left");
        String service = " create service nodeport %s --tcp=80,81,82";
        show.allowed("--as=bob -n wind-lab" + service.formatted("web"), "created");
        show.refused("--as=bob -n wind-main" + service.formatted("more"), "the budget of tenant \"wind\"");
    }

    private void replication() {
        show.heading("The platform's objects reach every namespace, new ones too, and stay the platform's");
        show.await("--as=alice -n solar-lab get configmap whereabouts");
        show.allowed(
                "--as=alice -n solar-lab get configmap whereabouts -o=jsonpath={.data}", "\"team\":\"Solar team\"");
        show.refused("--as=alice -n solar-lab delete configmap whereabouts", "what Tenantry manages");
    }

    private void registry(Path examples) {
        show.heading("A provider offers a registry's credential, and bob accepts it with a grant");
        show.run(
                true,
                "created",
                "--as=bob",
                "apply",
                "-f",
                examples.resolve("tenant/registry.yaml").toString());
        show.allowed(
                "--as=bob -n wind-main wait --for=jsonpath={.status.hosts[0]}=harbor.example.com registrytarget/pull",
                "condition met");
        show.allowed("--as=bob -n wind-main" + POD + " --dry-run=server -o=jsonpath={.spec.imagePullSecrets}", "pull");
        show.refused("--as=bob -n provider get secret harbor-robot", "cannot get resource \"secrets\"");
    }

    private void guardrails() {
        show.heading("Guardrails catch a cluster admin's slips too");
        show.allowed("wait --for=condition=Ready guardrails/cluster --timeout=60s", "condition met");
        show.refused("delete namespace kube-node-lease", "guardrail \"protected-namespaces\"");
        show.refused(
                "create clusterrolebinding oops --clusterrole=view --user=system:anonymous",
                "guardrail \"anonymous-bindings\"");
    }

    private void fleet(Path examples) {
        show.heading("A dozen tenants share three classes. One edit to a class reaches all its tenants");
        show.run(
                true,
                "tenantclass.tenantry.dev/silver created",
                "apply",
                "-f",
                examples.resolve("fleet").toString());
        show.allowed("wait --for=condition=Ready tenantclasses --all --timeout=60s", "condition met");
        String budgets =
                "get tenants delta ember fjord -o=custom-columns=NAME:.metadata.name,PODS:.status.quota.hard.pods,OVERRIDES:.status.overrides";
        show.allowed(budgets, "delta   40");
        show.allowed(
                "patch tenantclass silver --type=merge -p={\"spec\":{\"quota\":{\"hard\":{\"pods\":\"50\"}}}}",
                "patched");
        show.await("wait --for=jsonpath={.status.quota.hard.pods}=50 tenants delta ember");
        show.allowed(budgets, "delta   50");

        show.heading("erin leads a department. She changes its teams, within its terms");
        show.allowed(
                "--as=erin patch tenant energy-lab --type=merge -p={\"spec\":{\"quota\":{\"hard\":{\"pods\":\"20\"}}}}",
                "patched");
        show.refused(
                "--as=erin patch tenant energy-lab --type=merge -p={\"spec\":{\"className\":\"gold\"}}",
                "subTenants.classes");
    }

    private void tighten(Path examples) {
        show.heading("Before a rule is tightened, preview names what would break");
        String stricter = examples.resolve("changes/no-old-registry.yaml").toString();
        show.allowed("-n delta-dev create deployment legacy --image=ghcr.io/delta/old/app:1 --replicas=0", "created");
        show.tenantry(Main.NO, "Deployment legacy", "preview", "-f", stricter);

        show.heading("On trial it only warns. With a Waiver it can be enforced, and the Waiver ends by itself");
        String pod = "-n delta-dev run app --image=ghcr.io/delta/old/app:1 --dry-run=server";
        String ready = "wait --for=condition=Ready tenantpolicy/no-old-registry";
        show.create(
                readString(stricter).replace("enforcement: Deny", "enforcement: Trial"),
                "the same with enforcement: Trial");
        show.await(ready);
        show.allowed(pod, "on trial");
        show.allowed(
                "patch tenantpolicy no-old-registry --type=merge -p={\"spec\":{\"enforcement\":\"Deny\"}}", "patched");
        show.await(ready);
        show.create(
                """
    {"apiVersion": "tenantry.dev/v1alpha1", "kind": "Waiver", "metadata": {"name": "delta-legacy"}, "spec": {"tenantRef": {"name": "delta"}, \
    "options": {"image": {"values": ["ghcr.io/delta/old"]}}, "reason": "moving", "expires": "%s"}}""".formatted(Instant.now().plusSeconds(10).truncatedTo(ChronoUnit.SECONDS)),
                "a Waiver for ghcr.io/delta/old, for ten seconds");
        show.await("wait --for=condition=Ready waiver/delta-legacy");
        show.allowed(pod, "created");
        show.allowed("wait --for=condition=Ready=false waiver/delta-legacy", "condition met");
        show.refused(pod, "Waiver \"delta-legacy\"");
    }

    private void previews() {
        String ci = "--as=system:serviceaccount:ci:previews ";
        show.heading(
                "harbor's CI makes a namespace for a pull request. It cannot read prod, and the namespace ends by itself");
        show.allowed(ci + "create namespace harbor-pr-7 -o=jsonpath={.metadata.annotations}", "expires-at");
        show.refused(ci + "-n harbor-prod get secrets", "cannot list resource \"secrets\"");
        show.await(ci + "delete namespace harbor-pr-7 --dry-run=server");
        show.tenantry(Main.FINE, "ci/previews", "access", "harbor", "--subject=ci/previews");
        show.refused(
                ci + "annotate --overwrite namespace harbor-pr-7 tenantry.dev/expires-at=2099-01-01T00:00:00Z",
                "no later than");
        show.allowed(
                ci + "annotate --overwrite namespace harbor-pr-7 tenantry.dev/expires-at="
                        + Instant.now().plusSeconds(2).truncatedTo(ChronoUnit.SECONDS),
                "annotated");
        show.allowed("wait --for=jsonpath={.status.phase}=Terminating namespace/harbor-pr-7", "condition met");
        show.tenantry(Main.FINE, "silver", "usage", "--by=class");
    }

    private void outage() {
        sandbox.operator().kill();
        show.heading("The operator has been killed. The API server goes on enforcing, and work goes on");
        show.refused("--as=bob label namespace wind-main tenantry.dev/tenant-", "only a platform admin");
        show.refused("--as=bob -n wind-main run other --image=nginx", "limits image to");
        show.allowed("--as=bob -n wind-main" + POD, "created");
        show.allowed("create namespace monitoring", "created");
    }

    private static String readString(String file) {
        try {
            return Files.readString(Path.of(file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
