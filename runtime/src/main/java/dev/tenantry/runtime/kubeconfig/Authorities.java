package dev.tenantry.runtime.kubeconfig;

import dev.tenantry.runtime.tls.Pem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.X509Certificate;
import java.util.List;
import java.util.stream.Stream;
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.X509TrustManager;
import org.jspecify.annotations.Nullable;

/** The certificate authorities that may vouch for a server. */
final class Authorities {
    private static final List<String> SYSTEM_BUNDLES = List.of(
            "/etc/ssl/certs/ca-certificates.crt",
            "/etc/pki/tls/certs/ca-bundle.crt",
            "/etc/ssl/ca-bundle.pem",
            "/etc/ssl/cert.pem");

    private Authorities() {}

    /** Empty only if the entry names none. */
    static List<X509Certificate> named(NamedEntry entry, String key) {
        return entry.contents(key).map(pem -> some(pem, entry + ": " + key)).orElse(List.of());
    }

    static List<X509Certificate> inFile(Path file) {
        return some(read(file), file.toString());
    }

    /** A company's own authority is often in the system's bundle, where kubectl looks, and not in Java's. */
    static List<X509Certificate> ofSystem(Variables environment) {
        Stream<X509Certificate> bundle = Stream.concat(
                        environment.first("SSL_CERT_FILE").stream(), SYSTEM_BUNDLES.stream())
                .map(Path::of)
                .filter(Files::isReadable)
                .limit(1)
                .flatMap(file -> Pem.certificates(read(file)).stream());
        return Stream.concat(bundle, Stream.of(manager(null).getAcceptedIssuers()))
                .toList();
    }

    static X509TrustManager trusting(List<X509Certificate> authorities) {
        try {
            KeyStore store = KeyStore.getInstance(KeyStore.getDefaultType());
            store.load(null, null);
            for (X509Certificate authority : authorities) {
                store.setCertificateEntry(Integer.toString(store.size()), authority);
            }
            return manager(store);
        } catch (GeneralSecurityException | IOException e) {
            throw new IllegalStateException(e);
        }
    }

    private static X509TrustManager manager(@Nullable KeyStore store) {
        try {
            var factory = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
            factory.init(store);
            return (X509TrustManager) factory.getTrustManagers()[0];
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    private static List<X509Certificate> some(byte[] pem, String source) {
        List<X509Certificate> found = Pem.certificates(pem);
        if (found.isEmpty()) {
            throw new KubeconfigException(source + " holds no certificate in PEM");
        }
        return found;
    }

    private static byte[] read(Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw new KubeconfigException("cannot read the certificate authority " + file);
        }
    }
}
