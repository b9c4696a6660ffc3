package io.shadowheap.launcher;

import java.io.DataInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.security.ProtectionDomain;
import java.util.Collections;
import java.util.Enumeration;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;
import org.jspecify.annotations.Nullable;

/** Loads the jar's hidden part. It sees the JDK and nothing of the host's, and the host sees nothing of it. */
final class PrivateLoader extends ClassLoader {
    private static final ProtectionDomain DOMAIN = PrivateLoader.class.getProtectionDomain();

    static {
        registerAsParallelCapable();
    }

    private final JarFile jar;

    private PrivateLoader(String name, ClassLoader parent, JarFile jar) {
        super(name, parent);
        this.jar = jar;
    }

    static ClassLoader open(String name) throws IOException, URISyntaxException {
        File file = new File(DOMAIN.getCodeSource().getLocation().toURI());
        return new PrivateLoader(name, getPlatformClassLoader(), new JarFile(file, false));
    }

    /** The jar comes first, which spares the JDK's loaders a search and an exception for each class. */
    @Override
    protected Class<?> loadClass(String className, boolean resolve) throws ClassNotFoundException {
        if (className.startsWith("java.") || classEntry(className) == null) {
            return super.loadClass(className, resolve);
        }
        synchronized (getClassLoadingLock(className)) {
            Class<?> loaded = findLoadedClass(className);
            return loaded == null ? findClass(className) : loaded;
        }
    }

    @Override
    protected Class<?> findClass(String className) throws ClassNotFoundException {
        ZipEntry entry = classEntry(className);
        if (entry == null) {
            throw new ClassNotFoundException(className);
        }
        byte[] bytes = new byte[(int) entry.getSize()];
        try (DataInputStream in = new DataInputStream(jar.getInputStream(entry))) {
            in.readFully(bytes);
        } catch (IOException e) {
            throw new ClassNotFoundException(className, e);
        }
        return defineClass(className, bytes, 0, bytes.length, DOMAIN);
    }

    /** The jar alone: asked first, the JDK would search each of its modules. */
    @Override
    public @Nullable URL getResource(String resource) {
        return findResource(resource);
    }

    @Override
    @SuppressWarnings("deprecation") // URL.of came with Java 20.
    protected @Nullable URL findResource(String resource) {
        ZipEntry entry = entry(resource);
        try {
            return entry == null ? null : new URL("shadowheap", "", -1, "/" + resource, new EntryHandler(entry));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    protected Enumeration<URL> findResources(String resource) {
        URL url = findResource(resource);
        return url == null ? Collections.emptyEnumeration() : Collections.enumeration(Collections.singleton(url));
    }

    private @Nullable ZipEntry classEntry(String className) {
        return entry(className.replace('.', '/') + ".class");
    }

    private @Nullable ZipEntry entry(String resource) {
        return jar.getEntry("META-INF/shadowheap/private/" + resource + ".bin");
    }

    /** Reads from the jar that is open already, which may since have been replaced or deleted on disk. */
    private final class EntryHandler extends URLStreamHandler {
        private final ZipEntry entry;

        EntryHandler(ZipEntry entry) {
            this.entry = entry;
        }

        @Override
        protected URLConnection openConnection(URL url) {
            return new URLConnection(url) {
                @Override
                public void connect() {}

                @Override
                public InputStream getInputStream() throws IOException {
                    return jar.getInputStream(entry);
                }
            };
        }
    }
}
