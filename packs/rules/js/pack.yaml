title: JavaScript
left_out:
  js:strict-equality: It names the cure for js:loose-equality, which already reports every site that it would.
