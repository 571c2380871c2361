evidence:
  discovery:
    broken: {}
    resources: []
  objects:
  - detail: full
    kind: PersistentVolumeClaim
    metadata:
      annotations:
        pv.kubernetes.io/bind-completed: "yes"
      creationTimestamp: "2025-01-01T11:57:32Z"
      deletionGracePeriodSeconds: 0
      deletionTimestamp: "2025-01-01T11:58:50Z"
      finalizerManagers: {}
      finalizers:
      - kubernetes.io/pvc-protection
      labels: {}
      name: data
      namespace: pvc-in-use
      uid: 00000003-0000-4000-8000-000000000003
    spec:
      volumeName: pvc-in-use
  - detail: full
    kind: Pod
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:58:13Z"
      finalizerManagers: {}
      labels: {}
      name: reader
      namespace: pvc-in-use
      uid: 00000004-0000-4000-8000-000000000004
    spec:
      containers:
      - image: lab.test/busybox:1
        name: main
        volumeMounts:
        - mountPath: /data
          name: data
        - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
          name: kube-api-access-mckcl
      hostNetwork: false
      nodeName: lab-node
      restartPolicy: Always
      serviceAccountName: default
      terminationGracePeriodSeconds: 1
      volumes:
      - name: data
        persistentVolumeClaim:
          claimName: data
      - name: kube-api-access-mckcl
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:58:43Z"
        message: ""
        reason: ""
        status: "True"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:58:16Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:58:43Z"
        message: ""
        reason: ""
        status: "True"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:58:43Z"
        message: ""
        reason: ""
        status: "True"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:58:16Z"
        message: ""
        reason: ""
        status: "True"
        type: PodScheduled
      containerStatuses:
      - containerID: containerd://667aa36c175e49340de0a5d1d5010b9e42e6cda53d273246fd0a6f19e2989c98
        image: lab.test/busybox:1
        name: main
        restartCount: 0
        state:
          running: {}
      phase: Running
question:
  overdue: 2
  topic:
    objects:
    - kind: PersistentVolumeClaim
      name: data
      namespace: pvc-in-use
time: "2025-01-01T12:00:00.581078186Z"
