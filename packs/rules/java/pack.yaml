title: Java
