title: C#
