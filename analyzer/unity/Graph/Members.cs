using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace Tilecost
{
    /// <summary>The export cannot be made. The message says why, in the user's terms.</summary>
    public sealed class ExportException : Exception
    {
        public ExportException(string message) : base(message) { }
    }

    /// <summary>
    /// Reads Unity's internals by name. A member that a Unity version has renamed then stops the export with
    /// its name, where a direct reference would stop the whole project from compiling.
    /// An owner that is a <see cref="Type"/> stands for that type's static members.
    /// </summary>
    public static class Members
    {
        const BindingFlags Declared = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance |
                                      BindingFlags.Static | BindingFlags.DeclaredOnly;

        /// <summary>Null if no loaded assembly has it.</summary>
        public static Type FindType(string fullName)
        {
            return AppDomain.CurrentDomain.GetAssemblies()
                .Select(assembly => assembly.GetType(fullName, false))
                .FirstOrDefault(type => type != null);
        }

        public static Type RequireType(string fullName)
        {
            return FindType(fullName) ?? throw Missing(fullName);
        }

        public static bool Has(object owner, string name)
        {
            return owner != null && Named(owner, name).Any();
        }

        /// <summary>A field or a property.</summary>
        public static object Get(object owner, string name)
        {
            foreach (MemberInfo member in Named(owner, name))
            {
                if (member is FieldInfo field) return field.GetValue(InstanceOf(owner));
                if (member is PropertyInfo property) return property.GetValue(InstanceOf(owner));
            }
            throw Missing(owner, name);
        }

        /// <summary>For a member that only some versions have.</summary>
        public static object GetOrNull(object owner, string name)
        {
            return Has(owner, name) ? Get(owner, name) : null;
        }

        public static bool Flag(object owner, string name) => Convert.ToBoolean(Get(owner, name));
        public static bool OptionalFlag(object owner, string name) => Has(owner, name) && Flag(owner, name);
        public static int Number(object owner, string name) => Convert.ToInt32(Get(owner, name));
        public static string Text(object owner, string name) => Get(owner, name)?.ToString() ?? "";
        public static List<object> Items(object owner, string name) => ItemsOf(Get(owner, name));

        public static List<object> ItemsOf(object sequence)
        {
            return sequence == null ? new List<object>() : ((IEnumerable)sequence).Cast<object>().ToList();
        }

        public static void Set(object owner, string propertyName, object value)
        {
            MethodInfo setter = Named(owner, propertyName).OfType<PropertyInfo>().FirstOrDefault()?.GetSetMethod(true);
            if (setter == null) throw Missing(owner, propertyName);
            setter.Invoke(InstanceOf(owner), new[] { value });
        }

        /// <summary>The overload that takes these arguments, by value or as "in".</summary>
        public static object Call(object owner, string name, params object[] arguments)
        {
            MethodInfo method = Named(owner, name).OfType<MethodInfo>()
                .FirstOrDefault(candidate => !candidate.IsGenericMethod && Takes(candidate, arguments));
            if (method == null) throw Missing(owner, name + "()");
            return method.Invoke(InstanceOf(owner), arguments);
        }

        public static object CallGeneric(object owner, string name, Type typeArgument)
        {
            MethodInfo method = Named(owner, name).OfType<MethodInfo>()
                .FirstOrDefault(candidate => candidate.IsGenericMethod && candidate.GetParameters().Length == 0);
            if (method == null) throw Missing(owner, name + "<T>()");
            return method.MakeGenericMethod(typeArgument).Invoke(InstanceOf(owner), null);
        }

        public static object Construct(Type type, params object[] arguments)
        {
            ConstructorInfo constructor = type.GetConstructors(Declared).FirstOrDefault(c => Takes(c, arguments));
            if (constructor == null) throw Missing("the constructor of " + type.Name + " that it needs");
            return constructor.Invoke(arguments);
        }

        /// <summary>What went wrong, without reflection's wrapper.</summary>
        public static string Explain(Exception error)
        {
            Exception cause = error.GetBaseException();
            return cause is ExportException ? cause.Message : cause.GetType().Name + ": " + cause.Message;
        }

        static object InstanceOf(object owner) => owner is Type ? null : owner;

        // Private members of a base class are found only on that class.
        static IEnumerable<MemberInfo> Named(object owner, string name)
        {
            for (Type type = owner as Type ?? owner?.GetType(); type != null; type = type.BaseType)
            {
                foreach (MemberInfo member in type.GetMember(name, Declared)) yield return member;
            }
        }

        static bool Takes(MethodBase method, object[] arguments)
        {
            Type[] types = method.GetParameters()
                .Select(p => p.ParameterType.IsByRef ? p.ParameterType.GetElementType() : p.ParameterType)
                .ToArray();
            return types.Length == arguments.Length &&
                   types.Zip(arguments, (type, argument) => type.IsInstanceOfType(argument)).All(fits => fits);
        }

        static ExportException Missing(object owner, string name)
        {
            return Missing(((owner as Type ?? owner?.GetType())?.Name ?? "null") + "." + name);
        }

        static ExportException Missing(string what)
        {
            return new ExportException("This version of Unity lacks " + what +
                                       ". Update the tilecost package, or take a capture with RenderDoc.");
        }
    }
}
