/* Neither end ever blocks, which also makes GIO's default non-blocking calls right for them. */

#include "server/wire-private.h"

G_DECLARE_FINAL_TYPE (HuWireInput, hu_wire_input, HU, WIRE_INPUT, GInputStream)
G_DECLARE_FINAL_TYPE (HuWireOutput, hu_wire_output, HU, WIRE_OUTPUT, GOutputStream)

struct _HuWireInput
{
  GInputStream parent_instance;
  HuWire *wire;
};

struct _HuWireOutput
{
  GOutputStream parent_instance;
  HuWire *wire;
};

static gssize
input_read (GInputStream *stream,
            void *buffer,
            gsize size,
            GCancellable *cancellable,
            GError **error)
{
  return hu_wire_read (((HuWireInput *) stream)->wire, buffer, size, error);
}

static gboolean
input_is_readable (GPollableInputStream *stream)
{
  return hu_wire_is_ready (((HuWireInput *) stream)->wire, HU_WIRE_IN);
}

static GSource *
input_create_source (GPollableInputStream *stream, GCancellable *cancellable)
{
  return hu_wire_create_source (((HuWireInput *) stream)->wire, HU_WIRE_IN, cancellable);
}

static void
input_pollable_init (GPollableInputStreamInterface *iface)
{
  iface->is_readable = input_is_readable;
  iface->create_source = input_create_source;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (HuWireInput,
                               hu_wire_input,
                               G_TYPE_INPUT_STREAM,
                               G_IMPLEMENT_INTERFACE (G_TYPE_POLLABLE_INPUT_STREAM,
                                                      input_pollable_init))

static void
hu_wire_input_class_init (HuWireInputClass *klass)
{
  G_INPUT_STREAM_CLASS (klass)->read_fn = input_read;
}

static void
hu_wire_input_init (HuWireInput *self)
{
}

GInputStream *
hu_wire_input_new (HuWire *wire)
{
  HuWireInput *self = g_object_new (hu_wire_input_get_type (), NULL);

  self->wire = wire;
  return G_INPUT_STREAM (self);
}

static gssize
output_write (GOutputStream *stream,
              const void *buffer,
              gsize size,
              GCancellable *cancellable,
              GError **error)
{
  return hu_wire_write (((HuWireOutput *) stream)->wire, buffer, size, error);
}

static gboolean
output_is_writable (GPollableOutputStream *stream)
{
  return hu_wire_is_ready (((HuWireOutput *) stream)->wire, HU_WIRE_OUT);
}

static GSource *
output_create_source (GPollableOutputStream *stream, GCancellable *cancellable)
{
  return hu_wire_create_source (((HuWireOutput *) stream)->wire, HU_WIRE_OUT, cancellable);
}

static void
output_pollable_init (GPollableOutputStreamInterface *iface)
{
  iface->is_writable = output_is_writable;
  iface->create_source = output_create_source;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (HuWireOutput,
                               hu_wire_output,
                               G_TYPE_OUTPUT_STREAM,
                               G_IMPLEMENT_INTERFACE (G_TYPE_POLLABLE_OUTPUT_STREAM,
                                                      output_pollable_init))

static void
hu_wire_output_class_init (HuWireOutputClass *klass)
{
  G_OUTPUT_STREAM_CLASS (klass)->write_fn = output_write;
}

static void
hu_wire_output_init (HuWireOutput *self)
{
}

GOutputStream *
hu_wire_output_new (HuWire *wire)
{
  HuWireOutput *self = g_object_new (hu_wire_output_get_type (), NULL);

  self->wire = wire;
  return G_OUTPUT_STREAM (self);
}
