package io.shadowheap.agent.recording;

import io.shadowheap.agent.support.Words;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How the values of one Java type are spread over columns of whole numbers, and gathered again. */
interface Shape {
    void write(Object value, Sink sink) throws ReflectiveOperationException;

    @Nullable
    Object read(Source source) throws ReflectiveOperationException;

    interface Sink {
        void add(int column, long value);
    }

    interface Source {
        /** 0 for a column that the file does not have. */
        long next(int column);

        /** The length of a list or text, checked against the limits of a block. */
        int nextLength(int column);
    }

    /** Appends the names of the columns that it needs, each of which starts with {@code path}. */
    static Shape of(Type type, String path, List<String> columns) {
        if (type instanceof ParameterizedType generic) {
            int length = name(path, columns);
            Type[] arguments = generic.getActualTypeArguments();
            return generic.getRawType() == Map.class
                    ? new MapOf(
                            length,
                            of(arguments[0], path + ".key", columns),
                            of(arguments[1], path + ".value", columns))
                    : new ListOf(length, of(arguments[0], path + "[]", columns));
        }
        Class<?> plain = (Class<?>) type;
        if (plain.isRecord()) {
            return RecordOf.of(plain, path, columns);
        } else if (plain.isEnum()) {
            return new Constant(
                    new Text(name(path, columns)),
                    Stream.of(plain.getEnumConstants())
                            .collect(Collectors.toMap(constant -> Words.of((Enum<?>) constant), constant -> constant)));
        } else if (plain == String.class) {
            return new Text(name(path, columns));
        } else if (plain == boolean.class) {
            return new Flag(name(path, columns));
        } else if (plain == long.class || plain == Long.class || plain == int.class || plain == Integer.class) {
            return new Whole(name(path, columns), plain == long.class || plain == Long.class);
        }
        throw new IllegalArgumentException(path + " cannot be recorded, being a " + type);
    }

    private static int name(String path, List<String> columns) {
        columns.add(path);
        return columns.size() - 1;
    }

    record Whole(int column, boolean isLong) implements Shape {
        @Override
        public void write(Object value, Sink sink) {
            sink.add(column, ((Number) value).longValue());
        }

        @Override
        public Object read(Source source) {
            long value = source.next(column);
            if (isLong) {
                return value;
            }
            return Math.toIntExact(value);
        }
    }

    record Flag(int column) implements Shape {
        @Override
        public void write(Object value, Sink sink) {
            sink.add(column, (Boolean) value ? 1 : 0);
        }

        @Override
        public Object read(Source source) {
            return source.next(column) != 0;
        }
    }

    record Text(int column) implements Shape {
        @Override
        public void write(Object value, Sink sink) {
            String text = (String) value;
            sink.add(column, text.length());
            for (int i = 0; i < text.length(); i++) {
                // Centred, so that ASCII takes one byte.
                sink.add(column, text.charAt(i) - 64);
            }
        }

        @Override
        public String read(Source source) {
            char[] text = new char[source.nextLength(column)];
            for (int i = 0; i < text.length; i++) {
                text[i] = (char) (source.next(column) + 64);
            }
            return new String(text);
        }
    }

    record Constant(Text word, Map<String, ?> constants) implements Shape {
        @Override
        public void write(Object value, Sink sink) {
            word.write(Words.of((Enum<?>) value), sink);
        }

        @Override
        public Object read(Source source) {
            Object constant = constants.get(word.read(source));
            if (constant == null) {
                throw BadRecordingException.corrupt("it names an unknown collector or kind");
            }
            return constant;
        }
    }

    record Maybe(int column, Shape present) implements Shape {
        @Override
        public void write(@Nullable Object value, Sink sink) throws ReflectiveOperationException {
            sink.add(column, value == null ? 0 : 1);
            if (value != null) {
                present.write(value, sink);
            }
        }

        @Override
        public @Nullable Object read(Source source) throws ReflectiveOperationException {
            return source.next(column) == 0 ? null : present.read(source);
        }
    }

    record ListOf(int column, Shape element) implements Shape {
        @Override
        public void write(Object value, Sink sink) throws ReflectiveOperationException {
            List<?> list = (List<?>) value;
            sink.add(column, list.size());
            for (Object item : list) {
                element.write(item, sink);
            }
        }

        @Override
        public Object read(Source source) throws ReflectiveOperationException {
            @Nullable Object[] items = new Object[source.nextLength(column)];
            for (int i = 0; i < items.length; i++) {
                items[i] = element.read(source);
            }
            return Arrays.asList(items);
        }
    }

    record MapOf(int column, Shape key, Shape mapped) implements Shape {
        @Override
        public void write(Object value, Sink sink) throws ReflectiveOperationException {
            Map<?, ?> map = (Map<?, ?>) value;
            sink.add(column, map.size());
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                key.write(entry.getKey(), sink);
                mapped.write(entry.getValue(), sink);
            }
        }

        @Override
        public Object read(Source source) throws ReflectiveOperationException {
            Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
            for (int left = source.nextLength(column); left > 0; left--) {
                map.put(key.read(source), mapped.read(source));
            }
            return map;
        }
    }

    final class RecordOf implements Shape {
        private final Constructor<?> constructor;
        private final Method[] accessors;
        private final Shape[] fields;

        private RecordOf(Constructor<?> constructor, Method[] accessors, Shape[] fields) {
            this.constructor = constructor;
            this.accessors = accessors;
            this.fields = fields;
        }

        static RecordOf of(Class<?> type, String path, List<String> columns) {
            RecordComponent[] components = type.getRecordComponents();
            Class<?>[] types = new Class<?>[components.length];
            Method[] accessors = new Method[components.length];
            Shape[] fields = new Shape[components.length];
            for (int i = 0; i < components.length; i++) {
                RecordComponent component = components[i];
                String name = path + "." + component.getName();
                types[i] = component.getType();
                accessors[i] = component.getAccessor();
                fields[i] = component.getAnnotatedType().isAnnotationPresent(Nullable.class)
                        ? new Maybe(name(name + "?", columns), Shape.of(component.getGenericType(), name, columns))
                        : Shape.of(component.getGenericType(), name, columns);
            }
            try {
                return new RecordOf(type.getConstructor(types), accessors, fields);
            } catch (NoSuchMethodException e) {
                throw new IllegalArgumentException(path + " cannot be recorded, since it is not public", e);
            }
        }

        @Override
        public void write(Object value, Sink sink) throws ReflectiveOperationException {
            for (int i = 0; i < fields.length; i++) {
                fields[i].write(accessors[i].invoke(value), sink);
            }
        }

        @Override
        public Object read(Source source) throws ReflectiveOperationException {
            @Nullable Object[] values = new Object[fields.length];
            for (int i = 0; i < fields.length; i++) {
                values[i] = fields[i].read(source);
            }
            return constructor.newInstance(values);
        }
    }
}
